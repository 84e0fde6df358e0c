"""A bot for pig.rules."""


class HoldAt20:
    def choose(self, decision):
        [turn] = decision.view["things"]["turn"]
        return ["hold"] if turn["fields"]["total"] >= 20 else ["roll"]
