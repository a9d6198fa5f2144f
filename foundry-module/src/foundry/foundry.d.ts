import "fvtt-types/configuration";
import type { Pairing } from "./settings";

declare module "fvtt-types/configuration" {
  interface AssumeHookRan {
    ready: true;
  }

  interface RequiredModules {
    "city-jaunt": true;
  }

  interface SettingConfig {
    "city-jaunt.pairings": Record<string, Pairing>;
    /** The worlds in which the first-run guide has opened itself. */
    "city-jaunt.greeted": string[];
    "city-jaunt.opens-itself": boolean;
  }

  interface FlagConfig {
    ChatMessage: { "city-jaunt": { card?: boolean } };
  }

  namespace Hooks {
    interface HookConfig {
      preMoveToken: (
        token: TokenDocument.Implementation,
        movement: TokenDocument.MovementOperation,
        operation: Record<string, unknown>,
      ) => boolean | undefined;
      moveToken: (
        token: TokenDocument.Implementation,
        movement: TokenDocument.MovementOperation,
        operation: Record<string, unknown>,
        user: User.Implementation,
      ) => void;
    }
  }
}
