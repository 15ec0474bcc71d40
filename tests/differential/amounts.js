// Quantities: plausible ones in the spellings that people mix, and odd ones.

const LADDERS = {
  cpu: "10m 0.05 100m 0.25 333m 500m 0.75 1 1200m 1.5 2 3 4500m 8",
  memory: "16Mi 50M 64Mi 128M 128Mi 0.2Gi 256Mi 500M 0.5Gi 1G 1024Mi 1.5Gi 3G 8Gi",
  "ephemeral-storage": "1e6 10Mi 20M 65536Ki 1e8 100Mi 250M 512Mi 1e9 1Gi 2G 2.5Gi 5G 10Gi",
};

/** The resource's amount at a rank from 0 to 13. */
export const amount = (resource, rank) => (LADDERS[resource] ?? LADDERS.memory).split(" ")[rank];

/** For each resource, rising amounts under a random part of `names`, such as requests and limits. */
export function ladder(dice, names, odds, [low, high], resources = ["cpu", "memory"]) {
  const fields = {};
  for (const resource of resources) {
    const ranks = names.map(() => dice.between(low, high)).sort((a, b) => a - b);
    for (const [place, name] of names.entries()) {
      if (dice.chance(odds)) fields[name] = { ...fields[name], [resource]: amount(resource, ranks[place]) };
    }
  }
  return fields;
}

/** Legal but unusual, or just wrong. */
export function oddAmount(dice) {
  if (dice.chance(0.2)) return dice.pick(0, 1, 2, -1, 0.5, 0.0001, 1e3, 1e10, "", "1 Gi", "1,5", "half", "1.2.3");
  const number = dice.word("0 1 1 2 5 12 100 128 1000 1024 1500 0.1 0.5 .5 1. 1.0 1.50 1.0005 0.0001 007 123456789");
  const sign = dice.pick("", "", "", "", "", "", "", "", "+", "-");
  const suffix = dice.chance(0.85)
    ? dice.pick("", ..."m m u n k M G T Ki Mi Gi Ti e3 E2 e-3 e0".split(" "))
    : undefined;
  return sign + number + (suffix ?? dice.word("K MB mi Gb g i e mCPU KiB"));
}
