/**
 * Lets the program that started the stack with an IPC channel call `actions`, and tells it that the stack is ready.
 * It names processes and never holds their ids, so that a signal can reach only the stack's own children.
 */
export function takeOrders(actions) {
  if (!process.send) return;
  const answer = (message) => process.connected && process.send(message);
  process.on('message', async ({ id, action, args }) => {
    try {
      answer({ id, result: await actions[action](...args) });
    } catch (error) {
      answer({ id, error: `${action} ${args[0]}: ${error.message}` });
    }
  });
  answer({ id: 'ready', result: {} });
}
