/**
 * Foundry's module socket, between the relay and everyone else.
 *
 * A browser knocks. The relay sends a probe addressed to itself alone, and then admits the knocker. Messages
 * keep their order, so a browser that is admitted without having heard the probe knows that this Foundry
 * honours `recipients`. Until then neither side says anything secret.
 */
import type { CommandInput, Letter, Reply } from "../../generated";
import { ID } from "../core";

export type Closure = "no-server" | "no-gm" | "leak";

export type FromRelay =
  | { kind: "opened" }
  | { kind: "closed"; why: Closure }
  | { kind: "probe"; probe: string }
  | { kind: "admitted"; knock: string }
  | { kind: "letter"; letter: Letter }
  | { kind: "reply"; id: string; reply: Reply };

export type ToRelay =
  | { kind: "knock"; knock: string }
  | { kind: "overheard"; probe: string }
  | { kind: "request"; id: string; command: CommandInput };

const CHANNEL = `module.${ID}`;

/** The part of socket.io's client that Foundry's socket is used for. */
interface Socket {
  connected: boolean;
  emit(event: string, ...args: unknown[]): void;
  on(event: string, handler: (...args: never[]) => void): void;
  off(event: string, handler: (...args: never[]) => void): void;
}
export const foundrySocket = () => game.socket as unknown as Socket;

export function sendToAll(message: FromRelay | ToRelay): void {
  foundrySocket().emit(CHANNEL, message);
}

export function sendTo(userId: string, message: FromRelay | ToRelay): void {
  foundrySocket().emit(CHANNEL, message, { recipients: [userId] });
}

/** The sender is the one that Foundry's server attached; the message is anyone's word. Returns the way to stop. */
export function hear(handle: (message: FromRelay | ToRelay, sender: User.Stored) => void): () => void {
  const handler = (message: FromRelay | ToRelay | null, senderId: string) => {
    const sender = game.users.get(senderId);
    if (sender && message) handle(message, sender);
  };
  foundrySocket().on(CHANNEL, handler);
  return () => foundrySocket().off(CHANNEL, handler);
}
