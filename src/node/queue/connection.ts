// A connection to Redis. It fails soon if the server is not there at first, and waits if it goes away or falls silent later.
// A server that refuses it, or is unfit for a queue, ends it at any time.

import { isIP } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import type { TLSSocket } from "node:tls";
import type { QueueOptions } from "bullmq";
import type { Redis } from "ioredis";
import type { Warn } from "../../base/notice.js";
import { type Address, PASSWORD_VARIABLE } from "./address.js";
import { PREFIX } from "./format.js";
import { loadPeers, type Peers } from "./peers.js";
import { QueueError } from "./queue-error.js";
import { INFO_NEEDED, unmetRequirement } from "./requirements.js";

/** How long the server may take over the first connection, over a heartbeat, and over the last commands. */
const PATIENCE_MS = 5000;
const HEARTBEAT_MS = 1000;
const RETRY_MS = 500;
const KEEP_ALIVE_MS = 10_000;

/** Whether some work ends before the patience with the server does. */
async function endsInTime(work: Promise<unknown>): Promise<boolean> {
  let timer: NodeJS.Timeout | undefined;
  const late = new Promise<boolean>((resolve) => {
    // If it was this process that stood still, the answer is in already, and is read first.
    timer = setTimeout(() => setImmediate(resolve, false), PATIENCE_MS);
  });
  return Promise.race([work.then(() => true), late]).finally(() => clearTimeout(timer));
}

export class Connection {
  readonly bullmq: Peers["bullmq"];
  readonly redis: Redis;
  readonly server: string;
  readonly database: number;
  /** How often the server has gone away. */
  losses: number = 0;
  /** Settles if the server turns it away after it was opened. It is closed by then. */
  readonly refused: Promise<QueueError>;
  readonly #address: Address;
  readonly #warn: Warn;
  #onRefused: (error: QueueError) => void = () => undefined;
  #name: string;
  #isOpen: boolean = false;
  #isAnswering: boolean = true;

  private constructor({ bullmq, ioredis }: Peers, address: Address, name: string, warn: Warn) {
    const { host, port, database, hasTls, username, password } = address;
    this.bullmq = bullmq;
    this.server = address.server;
    this.database = database;
    this.#address = address;
    this.#name = name;
    this.#warn = warn;
    this.refused = new Promise((resolve) => {
      this.#onRefused = resolve;
    });
    this.redis = new ioredis.Redis({
      host,
      port,
      db: database,
      username,
      password,
      tls: hasTls ? { servername: isIP(host) ? undefined : host } : undefined,
      protocol: 2,
      // The client ignores errors in reply to CLIENT, so that must not be the first command, which a refusal answers.
      disableClientInfo: true,
      // It would print to the console if INFO is forbidden, so it is turned on once INFO has worked.
      enableReadyCheck: false,
      lazyConnect: true,
      keepAlive: KEEP_ALIVE_MS,
      disconnectTimeout: 0,
      // Commands wait for as long as the server is away.
      maxRetriesPerRequest: null,
      retryStrategy: () => (this.#isOpen ? RETRY_MS : null),
    });
  }

  /** `name` is what other clients see of it. */
  static async open(address: Address, name: string, warn: Warn): Promise<Connection> {
    const connection = new Connection(loadPeers(), address, name, warn);
    await connection.#connect();
    connection.#watch();
    void connection.#heartbeat();
    return connection;
  }

  async #connect(): Promise<void> {
    // The event says why. The promise says only that the connection is closed.
    let fault: unknown;
    this.redis.on("error", (error: Error) => {
      fault ??= error;
    });
    const ready = this.redis.connect().then(async () => {
      while (/^loading:1/m.test(await this.#checkedInfo())) await sleep(RETRY_MS);
      await this.rename(this.#name);
    });
    const hasAnswered = await endsInTime(ready).catch((error: unknown) => {
      fault ??= error;
    });
    this.redis.options.enableReadyCheck = true;
    this.#isOpen = hasAnswered === true && fault === undefined;
    if (this.#isOpen) return;
    this.close();
    throw this.failure(fault ?? `it gave no answer in ${PATIENCE_MS / 1000} seconds`);
  }

  async #checkedInfo(): Promise<string> {
    const info = await this.redis.info();
    const fault = unmetRequirement(info, this.bullmq);
    if (fault) throw new QueueError(fault);
    return info;
  }

  #watch(): void {
    this.redis.on("ready", () => {
      this.#isAnswering = true;
      void this.rename(this.#name);
    });
    this.redis.on("close", () => {
      this.losses++;
      this.#sayOnceAway(`lost the connection to Redis at ${this.server}; waiting for it to come back`);
    });
    this.redis.on("error", (error: Error) => this.#hearOf(error));
  }

  /** A frozen server keeps its connections open, and a running one may have its settings changed. */
  async #heartbeat(): Promise<void> {
    while (this.#isOpen) {
      const checked = this.#checkedInfo().catch((error: Error) => this.#hearOf(error));
      if (!(await endsInTime(checked))) {
        this.#sayOnceAway(
          `Redis at ${this.server} has given no answer for ${PATIENCE_MS / 1000} seconds; waiting for it`,
        );
      }
      await checked;
      this.#isAnswering = this.redis.status === "ready";
      await sleep(HEARTBEAT_MS, undefined, { ref: false });
    }
  }

  #sayOnceAway(message: string): void {
    if (this.#isOpen && this.#isAnswering) this.#warn(message);
    this.#isAnswering = false;
  }

  /** A fault of the network may pass, and so may a server's being busy with a script. Waiting mends nothing else. */
  #hearOf(error: Error): void {
    const isDenied = error.name === "ReplyError" && !error.message.startsWith("BUSY");
    const isUntrusted = (this.redis.stream as TLSSocket).authorizationError;
    if (isDenied || isUntrusted || error instanceof QueueError) this.refuse(error);
  }

  /** Closes it for good, and settles `refused`. */
  refuse(error: Error): void {
    if (!this.#isOpen) return;
    this.#onRefused(this.failure(error));
    this.close();
  }

  /** A server may forbid names. */
  async rename(name: string): Promise<void> {
    this.#name = name;
    await this.redis.client("SETNAME", name).catch(() => undefined);
  }

  /** Whether some last commands got through. A server that is known to be away or silent is not waited for. */
  async sendsInTime(commands: () => Promise<void>): Promise<boolean> {
    return this.#isOpen && this.#isAnswering && endsInTime(commands()).catch(() => false);
  }

  /** What a BullMQ queue or worker needs to use this connection. The server has been checked already. */
  get options(): Pick<QueueOptions, "connection" | "prefix" | "skipVersionCheck"> {
    return { connection: this.redis, prefix: PREFIX, skipVersionCheck: true };
  }

  /** An error of the client as one of ours. It has no `cause`, since the client's errors hold their command's arguments. */
  failure(error: unknown): QueueError {
    const { code, message = String(error) } = error as Partial<NodeJS.ErrnoException>;
    return new QueueError(`cannot use Redis at ${this.server}: ${this.#reasonFor(code, message)}`);
  }

  #reasonFor(code: string | undefined, message: string): string {
    const { password, hasTls } = this.#address;
    if (message.startsWith("NOAUTH")) return `it needs a password; give one in the URL or in ${PASSWORD_VARIABLE}`;
    if (message.startsWith("WRONGPASS")) return "the password or the user is wrong";
    if (/^(?:NOPERM .* run the|ERR unknown command) .info\b/i.test(message)) return `it forbids INFO; ${INFO_NEEDED}`;
    if (code === "ECONNREFUSED") return "nothing is listening there";
    if (code === "ENOTFOUND" || code === "EAI_AGAIN") return "there is no such host";
    // A server repeats the arguments of a command that it does not know.
    const said = message.split(/, with args|\n/)[0];
    const reason = password === undefined ? said : said.replaceAll(password, "…");
    if (/SELF_SIGNED|UNABLE_TO_(?:VERIFY|GET_ISSUER)/.test(code ?? "")) {
      return `${reason}; to trust it, name its authority's certificate in NODE_EXTRA_CA_CERTS`;
    }
    const isCutOff = code === "ECONNRESET" || code === "EPIPE" || /^Connection is closed|^it gave no/.test(reason);
    return isCutOff && !this.#isOpen
      ? `${reason.replace(/\.$/, "")}; does it take ${hasTls ? "redis" : "rediss"}://?`
      : reason;
  }

  close(): void {
    this.#isOpen = false;
    this.redis.disconnect();
  }
}
