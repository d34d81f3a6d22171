import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer, request } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { brotliCompressSync, gunzipSync } from 'node:zlib';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { describeAddresses, siteIn } from './serve';

const SCRIPT = 'pour();'.repeat(100);
let root;
let server;

beforeAll(async () => {
  root = mkdtempSync(join(tmpdir(), 'four gallons #'));
  mkdirSync(join(root, 'web/assets'), { recursive: true });
  mkdirSync(join(root, 'web/teachers'));
  const files = {
    'web/teachers/index.html': 'door',
    'outside.txt': 'no',
    'web/index.html': 'first',
    'web/assets/a.js': SCRIPT,
    'web/assets/a.js.br': brotliCompressSync(SCRIPT),
    'web/teachers/index.html.br': brotliCompressSync('door'),
    'web/a.png': 'png',
  };
  for (const [name, text] of Object.entries(files)) writeFileSync(join(root, name), text);
  server = createServer(siteIn(join(root, 'web')));
  await once(server.listen(0, '127.0.0.1'), 'listening');
});

afterAll(() => {
  server.close();
  rmSync(root, { recursive: true });
});

/** Not `fetch`, which would tidy the path and unzip the answer. */
async function ask(path, headers = {}, method = 'GET') {
  const { address: host, port } = server.address();
  const [response] = await once(
    request({ host, port, path, headers, method, agent: false }).end(),
    'response',
  );
  return { status: response.statusCode, ...response.headers, body: Buffer.concat(await response.toArray()) };
}

test.each(['bytes=20-10', 'bytes=-0', 'bytes=9999-', 'bytes=a-b', 'lines=1-2'])(
  'Range: %s gets the whole file',
  async (range) => {
    const { status, body } = await ask('/assets/a.js', { range });
    expect([status, String(body)]).toEqual([200, SCRIPT]);
  },
);

test.each([
  '/missing',
  '/assets',
  '/%',
  '/%00',
  `/${'a'.repeat(5000)}`,
  '/../outside.txt',
  '/%2e%2e/outside.txt',
  '/..%2foutside.txt',
  '/..\\outside.txt',
  '//../../outside.txt',
])('a target that is no file of the site is not found (%#)', async (path) => {
  expect((await ask(path)).status).toBe(404);
});

test('a page that is asked for without its slash is given it', async () => {
  expect(await ask('/teachers?from=chat')).toMatchObject({ status: 301, location: '/teachers/?from=chat' });
  expect(String((await ask('/teachers/')).body)).toBe('door');
});

test('text is compressed for those who accept it', async () => {
  const zipped = await ask('/assets/a.js', { 'accept-encoding': 'zstd, gzip;q=0.5' });
  expect([zipped['content-encoding'], String(gunzipSync(zipped.body))]).toEqual(['gzip', SCRIPT]);
  expect(await ask('/assets/a.js', { 'accept-encoding': 'gzip;q=0' })).not.toHaveProperty('content-encoding');
  expect(await ask('/a.png', { 'accept-encoding': 'gzip' })).not.toHaveProperty('content-encoding');
});

test.each([
  ['/assets/a.js', SCRIPT, 'text/javascript', 'public'],
  ['/teachers/?from=chat', 'door', 'text/html', 'no-cache'],
])('%s is sent as the build compressed it, to those who accept Brotli', async (path, text, type, caching) => {
  expect(await ask(path, { 'accept-encoding': 'gzip, br;q=0.9' })).toMatchObject({
    body: brotliCompressSync(text),
    'content-length': String(brotliCompressSync(text).length),
    'content-encoding': 'br',
    'content-type': `${type}; charset=utf-8`,
    'cache-control': expect.stringContaining(caching),
    vary: 'Accept-Encoding',
  });
  expect(String((await ask(path, { 'accept-encoding': 'br;q=0.0' })).body)).toBe(text);
});

test('hashed files are cached for good, and the page until it changes', async () => {
  expect((await ask('/assets/a.js'))['cache-control']).toContain('immutable');
  const page = await ask('/?fbclid=1');
  expect(page).toMatchObject({ 'cache-control': 'no-cache', 'content-type': 'text/html; charset=utf-8' });
  expect((await ask('/', { 'if-none-match': page.etag })).status).toBe(304);
  writeFileSync(join(root, 'web/index.html'), 'second');
  expect(String((await ask('/', { 'if-none-match': page.etag })).body)).toBe('second');
});

test('HEAD has no body, and other methods are refused', async () => {
  expect(await ask('/a.png', {}, 'HEAD')).toMatchObject({ 'content-length': '3', body: Buffer.alloc(0) });
  expect((await ask('/', {}, 'POST')).status).toBe(405);
});

test('the addresses that are printed can be opened', () => {
  const interfaces = {
    lo: [{ address: '127.0.0.1', family: 'IPv4', internal: true }],
    wifi: [
      { address: '192.0.2.7', family: 'IPv4' },
      { address: 'fe80::7', family: 'IPv6', scopeid: 2 },
      { address: '2001:db8::7', family: 'IPv6', scopeid: 0 },
    ],
  };
  const printed = (host, address = host) =>
    describeAddresses(host, { address, port: 80 }, interfaces).match(/http\S+/g);
  expect(printed('0.0.0.0')).toEqual(['http://127.0.0.1:80/', 'http://192.0.2.7:80/']);
  expect(printed('::')).toEqual([...printed('0.0.0.0'), 'http://[2001:db8::7]:80/']);
  expect(printed('localhost', '::1')).toEqual(['http://localhost:80/']);
});
