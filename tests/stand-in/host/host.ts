/** Foundry's server: it keeps the world, tells every browser of every change, and passes module messages on. */
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { Server, type Socket } from "socket.io";
import { applyOperation, type Data, type Operation, type Setup, type Welcome } from "../data.ts";
import { gather, typeOf } from "./files.ts";
import { mayWrite } from "./permissions.ts";

type Acknowledge = (reply: { error?: string; result?: unknown }) => void;

export class Host {
  /** Everything that each user's browsers were sent, as JSON, for tests to search. */
  readonly received = new Map<string, string[]>();
  /** Runs after a write is stored. While its promise is pending, the writer hears nothing. */
  afterWrite: (operation: Operation, userId: string) => unknown = () => {};

  readonly #root: string;
  readonly #module: Pick<Welcome, "manifest" | "compendium">;
  readonly #http;
  readonly #io;

  constructor(
    readonly setup: Setup,
    readonly world: Data,
    zip: Uint8Array,
  ) {
    const { files, ...module } = gather(zip, setup);
    this.#module = module;
    this.#root = setup.prefix ? `/${setup.prefix}/` : "/";
    this.#http = createServer((request, response) => {
      const [path = ""] = (request.url ?? "").split("?");
      const body = path.startsWith(this.#root) ? files.get(path.slice(this.#root.length)) : undefined;
      response.writeHead(body === undefined ? 404 : 200, { "content-type": typeOf(path) }).end(body);
    });
    this.#io = new Server(this.#http, { path: `${this.#root}socket.io`, maxHttpBufferSize: 1e8 });
    this.#io.on("connection", (socket) => this.#welcome(socket));
  }

  async start(): Promise<void> {
    await once(this.#http.listen(0, "127.0.0.1"), "listening");
  }

  get url(): string {
    return `http://127.0.0.1:${(this.#http.address() as AddressInfo).port}${this.#root}`;
  }

  async stop(): Promise<void> {
    this.#http.closeAllConnections();
    await this.#io.close();
  }

  get #sockets(): Socket[] {
    return [...this.#io.sockets.sockets.values()];
  }

  #send(to: Socket[], event: string, ...args: unknown[]): void {
    for (const socket of to) {
      this.received.get(socket.data.userId)?.push(JSON.stringify([event, ...args]));
      socket.emit(event, ...args);
    }
  }

  #welcome(socket: Socket): void {
    const userId: string = socket.handshake.auth.userId;
    const others = () => this.#sockets.filter((each) => each !== socket);
    socket.data.userId = userId;
    this.received.set(userId, this.received.get(userId) ?? []);
    const online = this.#sockets.map((each) => each.data.userId);
    const welcome: Welcome = {
      setup: this.setup,
      world: this.world,
      ...this.#module,
      userId,
      online,
    };
    this.#send([socket], "welcome", welcome);
    this.#send(others(), "userActivity", userId, { active: true });
    socket.on("disconnect", () => {
      const active = others().some((each) => each.data.userId === userId);
      this.#send(others(), "userActivity", userId, { active });
    });
    socket.on("userActivity", (activity) => this.#send(others(), "userActivity", userId, activity));
    socket.on("modifyDocument", (operation, done) => this.#write(socket, operation, done));
    socket.on("userQuery", (to, name, data, done: Acknowledge) => {
      const asked = this.#sockets.find((each) => each.data.userId === to);
      if (asked) asked.emit("userQuery", userId, name, data, done);
      else done({ error: `User [${to}] is not active` });
    });
    if (!this.#module.manifest.socket) return;
    const channel = `module.${this.#module.manifest.id}`;
    socket.on(channel, (payload, options) => {
      const named: string[] | undefined = this.setup.ignoresRecipients ? undefined : options?.recipients;
      const to = others().filter((each) => !named || named.includes(each.data.userId));
      this.#send(to, channel, payload, userId);
    });
  }

  async #write(socket: Socket, operation: Operation, done: Acknowledge): Promise<void> {
    const { userId } = socket.data;
    const user = this.world.users.find((each: Data) => each._id === userId);
    try {
      if (!mayWrite(this.world, user, operation)) {
        throw new Error(`User ${user.name} lacks permission to ${operation.action} ${operation.type}`);
      }
      applyOperation(this.world, operation);
    } catch (error) {
      return done({ error: (error as Error).message });
    }
    const others = this.#sockets.filter((each) => each !== socket);
    this.#send(others, "modifyDocument", operation, userId);
    const held = this.afterWrite(operation, userId);
    if (held instanceof Promise) await held;
    this.#send([socket], "modifyDocument", operation, userId);
    done({});
  }
}
