rounds: 4
tracks:
  land: {label: Land}
  errands: {label: Errands, max_per_round: 4}
  vp: {label: VP, sum: [land, errands]}
facts:
  farms: {kind: control, count: 2, per_round: true, label: Farm}
decks:
  weather:
    label: Weather
    take: 1
    redraws: 1
    cards:
      fair: {label: Fair, score: [{track: land, each_round: held(farms), text: For each farm}]}
      foul: {label: Foul, score: [{track: land, each_round: most(held(farms)), points: 3, text: Hold the most farms}]}
  jobs:
    label: Jobs
    each: true
    hand: 2
    cards:
      both: {label: Both, score: [{track: errands, when: held(farms) == 2, points: 3, text: Hold both farms}]}
      forage:
        label: Forage
        facts: {sacks: {kind: count, max: 3, label: Sacks}}
        score: [{track: errands, per: sacks, points: 2, text: For each sack}]
      scout: {label: Scout, copies: 2, score: [{track: errands, text: Look round}]}
  plots:
    label: Plots
    each: true
    secret: true
    hand: 1
    cards:
      ambush: {label: Ambush, score: [{track: errands, text: Spring it}]}
