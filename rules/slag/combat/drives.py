"""What a ship's engines give, once its fuel and power have been shared out among those that are left."""

from typing import NamedTuple

from rules.slag.combat.numbering import Numbering, first


class Drive(NamedTuple):
    """Engines that are alike. With a `group`, they are out while any box of it is."""

    code: str
    points: int
    boxes: int
    group: int


class Output(NamedTuple):
    points: int
    # The codes of the engines that are intact and fed.
    usable: frozenset[str]
    # The undedicated APs that neither the dampers nor an Antigrav drive takes.
    free_power: int
    # The engines that are intact and fed.
    running: int


class Drives:
    def __init__(self, boxes: Numbering) -> None:
        self.power = boxes.where(lambda part: part.code == "AP" and not part.dedicated)
        self.tanks = boxes.having("F")
        self._pods = boxes.pods
        self._torches_need_fuel = boxes.ship.torches_need_fuel
        # The engines that burn fuel in every turn of use.
        primitive = boxes.where(lambda part: part.code == "FT" and not part.level.torch_turns)
        self.thirsty = boxes.having("OD") | (primitive if self._torches_need_fuel else 0)
        self._drives = _find_drives(boxes)
        self.engines = sum(drive.boxes for drive in self._drives)
        # The sets of boxes that the engines depend on. Within a set, one box is as good as another.
        self.sets = [drive.group or drive.boxes for drive in self._drives]
        self.sets += [self.tanks] if boxes.having("FT", "OD") else []
        self.sets += [self.power] if boxes.having("AG") else []
        # Every box whose loss can change the output.
        self.boxes = self.power | self._pods
        for each in self.sets:
            self.boxes |= each
        self._outputs: dict[tuple[int, bool], Output] = {}

    def output(self, out_of_use: int, damped: bool) -> Output:
        key = out_of_use & self.boxes, damped
        output = self._outputs.get(key)
        if output is None:
            output = self._outputs[key] = self._share_out(*key)
        return output

    def _share_out(self, out_of_use: int, damped: bool) -> Output:
        power = max(0, (self.power & ~out_of_use).bit_count() - damped)
        tanks = (self.tanks & ~out_of_use).bit_count()
        fuel = tanks + (self._pods & ~out_of_use).bit_count()
        points, usable, running = 0, set(), 0
        for code, each, boxes, group in self._drives:
            count = 0 if group & out_of_use else (boxes & ~out_of_use).bit_count()
            if code == "OD":
                count = count if tanks else 0
                fuel -= bool(count) and "OD" not in usable
            elif code == "FT" and self._torches_need_fuel:
                count = min(count, fuel)
                fuel -= count
            elif code == "AG":
                count = min(count, power)
                power -= count
            if count:
                points += count * max(0, each - (damped and code != "AM"))
                usable.add(code)
                running |= first(count, boxes & ~out_of_use)
        return Output(points, frozenset(usable), power, running)


def _find_drives(boxes: Numbering) -> list[Drive]:
    alike: dict[tuple[str, int, int], int] = {}
    for engine in boxes.ship.engines:
        key = engine.code, boxes.ship.points_of(engine), boxes.needs(engine) if engine.box.group else 0
        alike[key] = alike.get(key, 0) | 1 << boxes.number[engine.cell]
    drives = [Drive(code, points, engines, group) for (code, points, group), engines in alike.items()]
    # Short supplies go to the Orion Drives, then to the strongest engines.
    return sorted(drives, key=lambda drive: (drive.code != "OD", -drive.points))
