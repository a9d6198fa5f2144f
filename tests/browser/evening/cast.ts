/** Who is there. The server rolls real dice, so the sheets are lopsided enough to leave them no say. */
import { hero, npc, type Traits, weapon } from "../../stand-in/systems/dnd5e/actors.ts";
import { corner } from "../courses/chasing.ts";
import type { WorldPlan } from "../foundry.ts";

/** Initiative bonuses 100 apart fix the order of the chase. */
const goes = (place: number, traits: Traits): Traits => ({
  ...traits,
  system: { "attributes.init.bonus": String(600 - 100 * place) },
});

export const PLAN: WorldPlan = {
  players: { Ana: ["Mira"], Bo: ["Brom"], Cy: ["Tam"], Di: ["Oda"], Ed: ["Kit"] },
  actors: [
    npc("Lord Vex", goes(1, { gp: 40, hp: 60, speed: 40, bonus: "-25" })),
    hero("Brom", goes(2, { gp: 50, skillBonuses: { slt: "-40", acr: "+20" } })),
    hero("Oda", goes(3, { gp: 50, bonus: "+40" })),
    hero(
      "Mira",
      goes(4, { gp: 200, bonus: "+40", items: [weapon("Sling", { damage: "6", range: [30, 120] })] }),
    ),
    hero("Kit", goes(5, { gp: 50 })),
    hero("Tam", goes(6, { gp: 50 })),
  ],
  scenes: [
    {
      name: "Harbour",
      tokens: [
        { actor: "Lord Vex", ...corner(6, 10) },
        { actor: "Mira", ...corner(5, 10) },
        { actor: "Brom", ...corner(4, 10) },
        { actor: "Tam", ...corner(3, 10) },
        { actor: "Oda", ...corner(2, 10) },
        { actor: "Kit", ...corner(0, 10) },
      ],
    },
  ],
};
