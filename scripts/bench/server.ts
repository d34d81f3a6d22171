import { spawn } from 'node:child_process';
import { once } from 'node:events';

/** Serves the site that is built in a checkout, with that checkout's own command. */
export async function serveBuild(
  folder: string,
): Promise<{ readonly site: string; readonly stop: () => void }> {
  const server = spawn(process.execPath, ['dist/cli/four-gallons.js', '--port', '0'], { cwd: folder });
  const site = /http\S+/.exec(String(await once(server.stdout, 'data')))?.[0] ?? '';
  return { site, stop: () => server.kill() };
}
