import { once } from 'node:events';
import { existsSync } from 'node:fs';
import {
  createServer,
  type IncomingMessage,
  type RequestListener,
  type Server,
  type ServerResponse,
} from 'node:http';
import { isIPv6, type AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import { basename, dirname, extname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import compression from 'compression';
import serveStatic from 'serve-static';
import { readNumber } from '../core/fields';
import { quoted } from '../locales/format';
import { complain, EXIT } from './exit';

/** Saves belong to an address, so the port should be the same from one day to the next. */
const USUAL_PORT = 4444;
const SPARE_PORTS = 20;
const LOOPBACK = '127.0.0.1';

type Middleware = { handle(...args: [...Parameters<RequestListener>, next: () => void]): unknown }['handle'];

const TYPES: Readonly<Record<string, string>> = { '.html': 'html', '.js': 'javascript', '.css': 'css' };

/** Turns a request into one for the file's Brotli copy, where the build has made one and the browser takes it. */
function preferBrotli(folder: string, request: IncomingMessage, response: ServerResponse): void {
  const [, path] = /^((?:\/[\w-]+)*\/(?:[\w-]+\.\w+)?)(?:\?|$)/.exec(request.url ?? '') ?? [];
  const file = path?.replace(/\/$/, '/index.html');
  const isAccepted = /\bbr\b(?!\s*;\s*q=0(?!\.0*[1-9]))/.test(request.headers['accept-encoding'] ?? '');
  if (!file || !isAccepted || !existsSync(join(folder, `${file}.br`))) return;
  request.url = `${file}.br`;
  response.setHeader('content-type', `text/${TYPES[extname(file)]}; charset=utf-8`);
  response.setHeader('content-encoding', 'br');
  response.setHeader('vary', 'Accept-Encoding');
}

/** Reads each file anew, so a new build needs no restart. The files are small, so `Range` is ignored, as HTTP allows. */
export function siteIn(folder: string): RequestListener {
  // Its types speak of Express, but it needs only Node's own request and response.
  const compress: Middleware = compression({ threshold: 0 });
  const send = serveStatic(folder, {
    acceptRanges: false,
    fallthrough: false,
    redirect: false,
    setHeaders(response, path) {
      const isHashed = basename(dirname(path)) === 'assets';
      response.setHeader('cache-control', isHashed ? 'public, max-age=31536000, immutable' : 'no-cache');
    },
  });
  return (request, response) => {
    preferBrotli(folder, request, response);
    compress(request, response, () =>
      send(request, response, () => {
        // A page's own links are relative, and need the slash.
        const [, path, query] = /^((?:\/[a-z-]+)+)(\?.*)?$/.exec(request.url ?? '') ?? [];
        if (path && existsSync(join(folder, path, 'index.html')))
          return void response.writeHead(301, { location: `${path}/${query ?? ''}` }).end();
        if (!response.headersSent) response.writeHead(404, { 'content-type': 'text/plain; charset=utf-8' });
        response.end('There is no such file.\n');
      }),
    );
  };
}

/** Gives the error's code where the server cannot listen. */
async function listen(server: Server, port: number, host: string): Promise<string | undefined> {
  try {
    await once(server.listen(port, host), 'listening');
    return undefined;
  } catch (error) {
    return error instanceof Error && 'code' in error ? String(error.code) : String(error);
  }
}

function describeFailure(code: string, port: number, host: string): string {
  if (code === 'EADDRINUSE') return `Port ${port} is already in use. Choose another with --port.`;
  if (code === 'EACCES')
    return `Port ${port} needs more permissions than you have. Choose another with --port.`;
  return `Cannot listen on ${quoted(host)} (${code}). Choose an address of this computer with --host.`;
}

/** A server on every address of the computer is reached by one of them, never by `0.0.0.0` or `::`. */
export function describeAddresses(
  host: string,
  { address, port }: AddressInfo,
  interfaces: ReturnType<typeof networkInterfaces>,
): string {
  const urlOf = (name: string): string => `http://${isIPv6(name) ? `[${name}]` : name}:${port}/`;
  if (address !== '0.0.0.0' && address !== '::') return `Four Gallons is ready at ${urlOf(host)}\n`;
  const others = Object.values(interfaces)
    .flatMap((addresses) => addresses ?? [])
    // A browser cannot open a link-local IPv6 address, which is one with a scope.
    .filter(
      ({ internal, family, scopeid }) => !internal && !scopeid && (family === 'IPv4' || address === '::'),
    )
    .map((each) => `On your network: ${urlOf(each.address)}\n`);
  return `Four Gallons is ready at ${urlOf(LOOPBACK)}\n${others.join('')}`;
}

export async function serve(site: URL, portText: string | undefined, host = LOOPBACK): Promise<number> {
  const chosen = readNumber(portText ?? String(USUAL_PORT), 0, 65_535, { is: 'port' });
  if (!chosen.ok) {
    complain(`The port must be a whole number from 0 to 65,535, not ${quoted(chosen.error.text)}.`);
    return EXIT.badInput;
  }
  const server = createServer(siteIn(fileURLToPath(site)));
  let port = chosen.value;
  let failure = await listen(server, port, host);
  const lastPort = portText === undefined ? USUAL_PORT + SPARE_PORTS : port;
  while (failure === 'EADDRINUSE' && port < lastPort) failure = await listen(server, ++port, host);
  if (failure) {
    complain(describeFailure(failure, port, host));
    return EXIT.failed;
  }

  if (port !== chosen.value)
    complain(`Port ${chosen.value} is in use. Saved games belong to a port, so yours may be missing here.`);
  const bound = server.address();
  if (typeof bound === 'object' && bound)
    process.stdout.write(describeAddresses(host, bound, networkInterfaces()));
  return EXIT.answered;
}
