import { type ChildProcess, execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify, stripVTControlCharacters } from "node:util";
import { test as base } from "@playwright/test";
import { inVenv } from "../../scripts/project.js";

/** The code and the link are one credential, which works once. */
export interface Pairing {
  code: string;
  link: string;
}

const env = { ...process.env, PYTHONUNBUFFERED: "1", COLUMNS: "200" };

function pairingIn(printed: string): Pairing | undefined {
  const found = stripVTControlCharacters(printed).match(/http:\/\/localhost:\d+\/#code=(\w{4}-\w{4})/);
  return found ? { code: found[1], link: found[0] } : undefined;
}

/** The real `jaunt serve`, on a free port, with a data folder of its own. */
export class JauntServer {
  readonly data = mkdtempSync(join(tmpdir(), "jaunt-"));
  port = 0;
  /** All that it has printed, over every start. */
  output = "";
  #process?: ChildProcess;
  #unused?: Pairing;

  static async start(...args: string[]): Promise<JauntServer> {
    const server = new JauntServer(args);
    await server.restart();
    return server;
  }

  private constructor(private readonly args: string[]) {}

  get url(): string {
    return `http://localhost:${this.port}`;
  }

  /** An unused pairing code, and the GM's link that holds it. */
  async pairing(): Promise<Pairing> {
    const unused = this.#unused;
    this.#unused = undefined;
    if (unused) return unused;
    const { stdout } = await promisify(execFile)(inVenv("jaunt"), ["pair", "--data", this.data], { env });
    const code = stdout.match(/Pairing code: (\w{4}-\w{4})/)?.[1];
    if (!code) throw new Error(`jaunt pair printed no code:\n${stdout}`);
    return { code, link: `${this.url}/#code=${code}` };
  }

  /** With no warning, as a power cut would. */
  async kill(): Promise<void> {
    const child = this.#process;
    if (child?.kill("SIGKILL")) await once(child, "exit");
  }

  /** Kills it if it runs, and starts it on the same port and data. */
  async restart(): Promise<void> {
    await this.kill();
    const args = ["serve", "--port", String(this.port), "--data", this.data, ...this.args];
    const child = spawn(inVenv("jaunt"), args, { env });
    this.#process = child;
    const from = this.output.length;
    this.#unused = await new Promise<Pairing>((resolve, reject) => {
      const hear = (chunk: Buffer) => {
        this.output += chunk;
        const pairing = pairingIn(this.output.slice(from));
        if (pairing) resolve(pairing);
      };
      child.stdout.on("data", hear);
      child.stderr.on("data", hear);
      child.on("error", reject);
      child.on("close", () => reject(new Error(`jaunt serve ended:\n${this.output.slice(from)}`)));
    });
    this.port = Number(new URL(this.#unused.link).port);
  }

  async stop(): Promise<void> {
    await this.kill();
    rmSync(this.data, { recursive: true, force: true, maxRetries: 5 });
  }
}

/** Gives each test a `server`, and fails the test if that logged a traceback. */
export const test = base.extend<{ server: JauntServer }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  server: async ({}, use) => {
    const server = await JauntServer.start();
    await use(server);
    await server.stop();
    if (server.output.includes("Traceback")) throw new Error(`The server logged an error:\n${server.output}`);
  },
});
