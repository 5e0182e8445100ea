export { type Call, loadDemo } from './load-demo';
export { messagesOf } from './story';
