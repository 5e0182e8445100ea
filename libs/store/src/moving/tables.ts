// What becomes of each table with a `subject_id` when a subject is moved. A test holds this against the database.

/** The part of the export that fills it. */
export const CARRIED_TABLES = {
  memories: 'memories',
  memory_revisions: 'memories',
  series_days: 'observations',
  reading_refs: 'observations',
  reading_ids: 'readingIds',
  recalls: 'recalls',
  inputs: 'inputs',
  caller_ids: 'callerIds',
  triggers: 'triggers',
  notifications: 'notifications',
  worklist: 'worklist',
  consolidations: 'consolidations',
  windows: 'windows',
  permits: 'permits',
  imports: 'imports',
  import_identities: 'imports',
  import_claims: 'imports',
  cases: 'cases',
};

/** Why it stays behind. */
export const TABLES_LEFT_OUT = {
  observations: 'Migrating empties it.',
  subject_identifiers: "It is made again from the subject's settings.",
  uploads: 'A file is destroyed once it has been read.',
  import_batches: 'They are destroyed once they have been applied.',
  webhook_calls: "They are owed to the old tenant's webhooks.",
  space_grants: 'Spaces belong to the old tenant.',
  tasks: "Its subject is a task's own, which is never moved.",
  task_windows: "Its subject is a task's own, which is never moved.",
  legal_holds: 'A hold binds the tenant that placed it.',
  erasures: "Receipts are signed by the old installation's key.",
  access_log: "It is one chain for all of the old tenant's subjects.",
  quarantine: "It holds records that are not yet known to be the subject's.",
  patient_merges: 'Undoing a merge needs the other subject.',
  merged_records: 'Undoing a merge needs the other subject.',
};
