export { DEFAULT_EMBEDDING_MODEL, Embedder, type EmbedderOptions } from './embedder';
export * from './llm';
export * from './encoders/pretrained-encoders';
