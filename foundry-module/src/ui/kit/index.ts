import "../styles/tokens.css";
import "../styles/base.css";
import "./controls.css";
import "./pieces.css";
import "./forecast.css";

export { Button, ConfirmButton, focusWithin, isSecondTap } from "./button";
export { CoinFlight, Coins } from "./coins";
export { Die, RollSum } from "./dice";
export {
  Choices,
  CoinField,
  DistanceField,
  Field,
  NumberField,
  type Option,
  OptionalNumberField,
  SelectField,
  TextField,
  Toggle,
} from "./fields";
export { Forecast } from "./forecast";
export { Icon, type IconName } from "./icon";
export { Badge, Fold, Form, Frame, Panel, Warning } from "./layout";
export { PersonaPicker } from "./persona-picker";
export { Portrait } from "./portrait";
export { SeatPicker } from "./seat-picker";
