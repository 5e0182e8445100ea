// One product and one browser serve all of these, in this order: the first needs an installation with nobody in it.
import { afterAll, beforeAll, describe } from 'vitest';
import { Product } from '../product.fixture';
import { launchBrowser } from './browser.fixture';
import { clinic } from './clinic';
import { journey } from './journey';
import { everyPage } from './pages';
import { roles } from './roles';
import type { Stage } from './stage.fixture';
import { tasks } from './tasks';

const stage = { product: new Product() } as Stage;

beforeAll(async () => {
  const starting = stage.product.create({
    CARETHREAD_API_KEY: undefined,
    CARETHREAD_WINDOW_EVERY: 'PT4H',
    OTEL_EXPORTER_OTLP_ENDPOINT: undefined,
  });
  [stage.browser] = await Promise.all([launchBrowser(), starting]);
  stage.link = /http:\S+#key=\S+/.exec(stage.product.output)?.[0];
  const { origin, hash } = new URL(stage.link);
  stage.origin = origin;
  stage.api = stage.product.as(hash.slice('#key='.length));
});

afterAll(async () => {
  await stage.browser?.close();
  await stage.product.destroy();
});

describe("a new user's journey", () => journey(stage));
describe('every page', () => everyPage(stage));
describe("a clinic's work", () => clinic(stage));
describe('tasks', () => tasks(stage));
describe('roles', () => roles(stage));
