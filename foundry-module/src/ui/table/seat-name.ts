import { GM, type Table } from "../store";
import { t } from "../words";

export function seatName(table: Table, seat: number): string {
  return seat === GM ? t("ui.the-gm") : table.head.seats[seat].name;
}
