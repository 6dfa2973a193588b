"""The referee's own view of how a ship's boxes lie. Boxes go by their pointers, and pods have no place in it."""

from itertools import combinations


class Layout:
    def __init__(self, boxes):
        self.boxes = {pointer: box for pointer, box in boxes.items() if box.code != "FP"}
        self.depth = {pointer: box.depth for pointer, box in self.boxes.items()}
        self.surface = self._where(lambda box: not box.depth)
        self.hull = self.having("H")
        self.armor = self._where(lambda box: box.system.armor) - self.hull
        front = self._where(lambda box: box.front)
        self.halves = {"front": front, "rear": self.boxes.keys() - front, "side": set(self.boxes)}
        self.adjacent = {pointer: set() for pointer in self.boxes}
        self.in_line = {pointer: set() for pointer in self.boxes}
        for one, other in combinations(self.boxes.values(), 2):
            rows, columns = (abs(mine - theirs) for mine, theirs in zip(one.cell, other.cell, strict=True))
            in_line = not (rows and columns)
            if max(rows, columns) == 1 or (in_line and self._face_across_a_gap(one, other)):
                for joined in (self.adjacent, self.in_line)[: 1 + in_line]:
                    joined[one.pointer].add(other.pointer)
                    joined[other.pointer].add(one.pointer)

    def _where(self, test):
        return {pointer for pointer, box in self.boxes.items() if test(box)}

    def having(self, code):
        return self._where(lambda box: box.code == code)

    def _face_across_a_gap(self, one, other):
        if one.depth or other.depth or one.front != other.front:
            return False
        (top, left), (bottom, right) = sorted((one.cell, other.cell))
        return len(self._where(lambda box: top <= box.cell[0] <= bottom and left <= box.cell[1] <= right)) == 2

    def outside(self, box):
        return {near for near in self.adjacent[box] if self.depth[near] < self.depth[box]}

    def nearest(self, box, others):
        """In a straight line."""
        row, column = self.boxes[box].cell
        gaps = {it: (self.boxes[it].cell[0] - row) ** 2 + (self.boxes[it].cell[1] - column) ** 2 for it in others}
        return {it for it, gap in gaps.items() if gap == min(gaps.values())}
