import type { Data, Loose } from "../data.ts";
import { Roll } from "./dice.ts";
import { Document } from "./document.ts";
import { CONFIG, game, standIn } from "./globals.ts";

export class Actor extends Document {
  static override documentName = "Actor";
  statuses = new Set<string>();
  #sheet: Loose;

  get isToken(): boolean {
    return this.parent !== null;
  }
  get token(): Loose {
    return this.parent;
  }
  get sheet(): Loose {
    this.#sheet ??= new CONFIG.Actor.sheetClass({ document: this });
    return this.#sheet;
  }
  get itemTypes(): Data {
    return new Proxy({}, { get: (_, type) => this.items.filter((item: Data) => item.type === type) });
  }

  override _initialize(): void {
    const active = this.effects.filter((effect: Data) => !effect.disabled);
    this.statuses = new Set(active.flatMap((effect: Data) => [...effect.statuses]));
  }

  /** Only on the scene being viewed, as in Foundry. */
  getActiveTokens(linked = false, asDocuments = false): Loose[] {
    const tokens = game.scenes.viewed?.tokens.filter((token: Data) =>
      this.isToken ? token === this.token : token.actorId === this.id && (token.actorLink || !linked),
    );
    return (tokens ?? []).map((token: Data) => (asDocuments ? token : token.object));
  }

  async toggleStatusEffect(statusId: string, { active }: Data = {}): Promise<unknown> {
    const status = CONFIG.statusEffects.find((each: Data) => each.id === statusId);
    if (!status) throw new Error(`Invalid status ID "${statusId}" provided to Actor#toggleStatusEffect`);
    const existing = this.effects.filter((effect: Data) => effect.statuses.has(statusId));
    if (existing.length) {
      if (active) return true;
      const ids = existing.map((effect: Data) => effect.id);
      await this.deleteEmbeddedDocuments("ActiveEffect", ids);
      return false;
    }
    if (active === false) return undefined;
    const { id, ...source } = status;
    return ActiveEffect.create({ ...source, statuses: [id] }, { parent: this, keepId: true });
  }
}

export class Item extends Document {
  static override documentName = "Item";
  get actor(): Loose {
    return this.parent;
  }
}

export class ActiveEffect extends Document {
  static override documentName = "ActiveEffect";
  override _initialize(): void {
    this.statuses = new Set(this._source.statuses);
  }
}

export class User extends Document {
  static override documentName = "User";
  active = false;
  targets = new Set<Loose>();

  get isGM(): boolean {
    return this.role >= 3;
  }
  get isSelf(): boolean {
    return this === game.user;
  }
  get isActiveGM(): boolean {
    return this === game.users.activeGM;
  }
  override _initialize(): void {
    this.character = game.actors.get(this._source.character) ?? null;
  }
  async query(name: string, data: unknown): Promise<unknown> {
    const { error, result } = await standIn.socket.emitWithAck("userQuery", this.id, name, data);
    if (error) throw new Error(error);
    return result;
  }
}

export class ChatMessage extends Document {
  static override documentName = "ChatMessage";

  static getSpeaker({ actor, alias }: Data = {}): Data {
    return { actor: actor?.id ?? null, alias: alias ?? actor?.name ?? game.user.name };
  }
  get isContentVisible(): boolean {
    if (!this.whisper.length || this.whisper.includes(game.user.id)) return true;
    return this.author === game.user && !this.blind;
  }
  override _initialize(): void {
    this.author = game.users.get(this._source.author);
    this.rolls = this._source.rolls.map((roll: Data | string) =>
      typeof roll === "string" ? Roll.fromJSON(roll) : Roll.fromData(roll),
    );
  }
}

export class Combat extends Document {
  static override documentName = "Combat";
  override _initialize(): void {
    this.scene = game.scenes.get(this._source.scene) ?? null;
  }
  get turns(): Loose[] {
    return this.combatants.contents.sort((a: Data, b: Data) => b.initiative - a.initiative);
  }
  async activate(): Promise<this> {
    for (const combat of game.combats) await combat.update({ active: combat === this });
    return this;
  }
}

export class Combatant extends Document {
  static override documentName = "Combatant";
  get token(): Loose {
    return game.scenes.get(this.sceneId)?.tokens.get(this.tokenId) ?? null;
  }
}

export class JournalEntry extends Document {
  static override documentName = "JournalEntry";
  #sheet: Loose;
  get sheet(): Loose {
    this.#sheet ??= new CONFIG.JournalEntry.sheetClass({ document: this });
    return this.#sheet;
  }
}

export class JournalEntryPage extends Document {
  static override documentName = "JournalEntryPage";
}

export class Setting extends Document {
  static override documentName = "Setting";
}
