/** Who the access log names for the topics. The broker does not say which of a tenant's clients it let in. */
export const BY_TOPIC = { role: 'service', channel: 'events' } as const;
