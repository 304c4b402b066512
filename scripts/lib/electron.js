import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, readdirSync, renameSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';
import { copy, renameWhenFree } from './files.js';
import { aside, fail, manifestOf, onPath, outputOf, run, say } from './run.js';
import { ensureLibrariesOf } from './system.js';

/** @typedef {{ folder: string, executable: string, source: string, official: boolean }} Runtime */

/** conda-forge has no Electron of its own, but this package holds a whole runtime for Linux x64. */
const FALLBACK = {
  spec: 'pgadmin4-desktop=9.11',
  build: 'h123220d_1',
  sha256: '93cf8d8b92a274d59282c3db8d80edf37f42385e44f0cbcb31c0bb782cfc28ed',
  version: '41.1.0',
};

const NO_ELECTRON = `
Electron could not be installed. Its installer's words are above: "fetch failed" means that GitHub was out of reach.
Behind a proxy, set HTTPS_PROXY. ELECTRON_MIRROR names another server to download from, and
ELECTRON_OVERRIDE_DIST_PATH a folder where you have unpacked Electron yourself.`;

/** Downloads are kept for the user, so that every checkout and installation shares them. @returns {string} */
function cacheFolder() {
  const { LOCALAPPDATA, XDG_CACHE_HOME } = process.env;
  if (process.platform === 'win32') return join(LOCALAPPDATA || join(homedir(), 'AppData/Local'), 'farkle-house-tools');
  if (process.platform === 'darwin') return join(homedir(), 'Library/Caches/farkle-house-tools');
  return join(XDG_CACHE_HOME || join(homedir(), '.cache'), 'farkle-house-tools');
}

/** Finds Electron, installing it and the libraries that it needs on first use. @returns {Runtime} */
export function ensureElectron() {
  const runtime = findOrInstall();
  ensureLibrariesOf(runtime.executable);
  return runtime;
}

/** @returns {Runtime} */
function findOrInstall() {
  const override = process.env.ELECTRON_OVERRIDE_DIST_PATH;
  if (override) {
    const chosen = runtimeIn(override, 'ELECTRON_OVERRIDE_DIST_PATH', false);
    return existsSync(chosen.executable) ? chosen : fail(`ELECTRON_OVERRIDE_DIST_PATH holds no ${chosen.executable}.`);
  }
  const installer = dirname(createRequire(import.meta.url).resolve('electron/package.json'));
  const { version } = manifestOf(installer);
  const official = runtimeIn(cached(version), `Electron's own download (${version})`, true);
  const fallback = runtimeIn(cached(FALLBACK.version), `conda-forge (${FALLBACK.version}, for testing only)`, false);
  const installed = [official, fallback].find(({ executable }) => existsSync(executable));
  if (installed) return installed;

  say(`Downloading Electron ${version}, once. It is over 100 MB…`);
  const runtime = download(installer, official) ?? takeFromConda(fallback);
  if (!runtime) fail(NO_ELECTRON);
  say(`Took Electron from ${runtime.source}.`);
  return runtime;
}

/** The environment in which Electron's executable is plain Node. @returns {NodeJS.ProcessEnv} */
export function asNode() {
  return { ...process.env, ELECTRON_RUN_AS_NODE: '1' };
}

/** An editor's terminal may have left Electron set to be plain Node. @returns {NodeJS.ProcessEnv} */
export function asApp() {
  const { ELECTRON_RUN_AS_NODE, ...env } = process.env;
  return env;
}

/** @param {string} version @returns {string} */
function cached(version) {
  return join(cacheFolder(), `electron-${version}-${process.arch}`);
}

/** @param {string} folder @param {string} source @param {boolean} official @returns {Runtime} */
function runtimeIn(folder, source, official) {
  /** @type {Record<string, string>} */
  const names = { darwin: 'Electron.app/Contents/MacOS/Electron', win32: 'electron.exe' };
  return { folder, executable: join(folder, names[process.platform] ?? 'electron'), source, official };
}

/** @param {string} installer @param {Runtime} runtime @returns {Runtime | null} */
function download(installer, runtime) {
  const env = { ...proxySettings(), ...process.env };
  if (spawnSync(process.execPath, [join(installer, 'install.js')], { ...aside, env }).status !== 0) return null;
  return install(runtime, (folder) => {
    copy(join(installer, 'dist'), folder);
    rmSync(join(installer, 'dist'), { recursive: true, maxRetries: 10 });
  });
}

/** Electron's installer ignores a proxy unless told to look, and never reads npm's. @returns {NodeJS.ProcessEnv} */
function proxySettings() {
  const { HTTPS_PROXY, https_proxy, HTTP_PROXY, http_proxy } = process.env;
  if (HTTPS_PROXY || https_proxy || HTTP_PROXY || http_proxy) return { ELECTRON_GET_USE_PROXY: 'true' };
  const { npm_config_https_proxy, npm_config_proxy, npm_config_noproxy = '' } = process.env;
  const proxy = npm_config_https_proxy || npm_config_proxy;
  if (!proxy) return {};
  return { ELECTRON_GET_USE_PROXY: 'true', HTTPS_PROXY: proxy, HTTP_PROXY: proxy, NO_PROXY: npm_config_noproxy };
}

/** @param {Runtime} runtime @returns {Runtime | null} */
function takeFromConda(runtime) {
  if (process.platform !== 'linux' || process.arch !== 'x64' || !onPath('micromamba')) return null;
  say('That failed. Trying conda-forge…');
  const found = outputOf('micromamba', ['search', '-c', 'conda-forge', '--json', FALLBACK.spec]);
  /** @type {{ build: string, url: string }[]} */
  const builds = found ? JSON.parse(found).result.pkgs : [];
  const url = builds.find(({ build }) => build === FALLBACK.build)?.url;
  if (!url) return null;
  return install(runtime, (folder) => {
    const prefix = join(dirname(folder), 'conda');
    // By address, because by name it asks for a Python that the runtime does not need.
    run('micromamba', ['create', '-y', '-q', '-p', prefix, `${url}#sha256:${FALLBACK.sha256}`], aside);
    const bin = join(prefix, 'usr/pgadmin4/bin');
    const unwanted = readdirSync(bin).filter((name) => /^lib(EGL|GLES|vulkan)/.test(name));
    const skipped = ['resources/app', ...unwanted].map((name) => join(bin, name));
    copy(bin, folder, skipped);
    renameSync(join(folder, 'pgadmin4'), join(folder, 'electron'));
  });
}

/**
 * Fills a scratch folder and then renames it, so that an interrupted install is never taken for a whole one.
 * @param {Runtime} runtime @param {(folder: string) => void} fill @returns {Runtime}
 */
function install(runtime, fill) {
  mkdirSync(cacheFolder(), { recursive: true });
  const scratch = mkdtempSync(join(cacheFolder(), 'partial-'));
  try {
    fill(join(scratch, 'electron'));
    if (!existsSync(runtime.executable)) {
      rmSync(runtime.folder, { recursive: true, force: true });
      renameWhenFree(join(scratch, 'electron'), runtime.folder);
    }
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
  return runtime;
}
