import { Frame } from "../kit";
import { useSession } from "../session";

export function App() {
  return <Frame>{useSession().store.world.value}</Frame>;
}
