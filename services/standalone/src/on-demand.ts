// Each is a bundle of its own beside main.js, so that a command loads only the packages that it needs.
export const loadServer = () => import('./server.js');

export const loadMcp = () => import('./mcp.js');

export const loadTaskFolder = () => import('./task-folder.js');
