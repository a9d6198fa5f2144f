import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify, stripVTControlCharacters } from "node:util";
import { inVenv, python } from "../../scripts/project.js";

const env = { ...process.env, PYTHONUNBUFFERED: "1", COLUMNS: "200" };
const PAIR_MANY = `
import sys
from jaunt.cli import app
for _ in range(int(sys.argv[1])):
    app(["pair", "--data", sys.argv[2]], standalone_mode=False)
`;

/** The real `jaunt serve`, on a free port of loopback, with a data folder of its own. */
export class JauntServer {
  data = mkdtempSync(join(tmpdir(), "jaunt-"));
  port = 0;
  /** All that it has printed, over every start. */
  output = "";
  #args = [];
  #child;
  #unusedCode;
  #orphan = () => this.#child?.kill("SIGKILL");

  /** @param {string[]} args more arguments for `jaunt serve` */
  static async start(...args) {
    const server = new JauntServer();
    server.#args = args;
    process.on("exit", server.#orphan);
    await server.restart();
    return server;
  }

  get url() {
    return `http://localhost:${this.port}`;
  }

  get pid() {
    return this.#child.pid;
  }

  /** An unused pairing code, and the GM's link that holds it. Only one of the two works, and once. */
  async pairing() {
    const unused = this.#unusedCode;
    this.#unusedCode = undefined;
    const code = unused ?? (await this.codes(1))[0];
    return { code, link: `${this.url}/#code=${code}` };
  }

  /** Fresh codes from `jaunt pair`. */
  async codes(count) {
    const { stdout } = await promisify(execFile)(python, ["-c", PAIR_MANY, String(count), this.data], {
      env,
    });
    const codes = [...stdout.matchAll(/Pairing code: (\w{4}-\w{4})/g)].map((found) => found[1]);
    if (codes.length !== count) throw new Error(`jaunt pair printed no code:\n${stdout}`);
    return codes;
  }

  /** With no warning, as a power cut would. */
  async kill() {
    if (this.#child?.kill("SIGKILL")) await once(this.#child, "exit");
  }

  /** Kills it if it runs, and starts it on the same port and data. */
  async restart() {
    await this.kill();
    const args = ["serve", "--port", String(this.port), "--data", this.data, ...this.#args];
    const child = spawn(inVenv("jaunt"), args, { env });
    this.#child = child;
    const from = this.output.length;
    const [, port, code] = await new Promise((resolve, reject) => {
      const hear = (chunk) => {
        this.output += chunk;
        const printed = stripVTControlCharacters(this.output.slice(from));
        const link = printed.match(/http:\/\/localhost:(\d+)\/#code=(\w{4}-\w{4})/);
        if (link) resolve(link);
      };
      child.stdout.on("data", hear);
      child.stderr.on("data", hear);
      child.on("error", reject);
      child.on("close", () => reject(new Error(`jaunt serve ended:\n${this.output.slice(from)}`)));
    });
    this.port = Number(port);
    this.#unusedCode = code;
  }

  /** Also removes its data, and fails if it ever logged a traceback. */
  async stop() {
    await this.kill();
    process.off("exit", this.#orphan);
    rmSync(this.data, { recursive: true, force: true, maxRetries: 5 });
    const at = this.output.indexOf("Traceback");
    if (at >= 0) throw new Error(`The server logged an error:\n${this.output.slice(at, at + 6000)}`);
  }
}
