goal: {fr: Creuser l'écart avant l'adversaire, en: Pull ahead before the enemy does}
deployment: {kind: long_edges}
mechanics: [control]
pieces:
  - {kind: token, count: size(relays), label: {fr: Relais, en: Relay}}
  - {kind: scenery, count: 3, label: {fr: Ponts, en: Bridges}}
  - {kind: scenery, count: 1, label: {fr: Rivière, en: River}}
  - {kind: scenery, count: 2, label: {fr: Roseaux, en: Reeds}}

rounds: 7
tracks:
  ground: {label: {fr: PV, en: VP}}

facts:
  relays: from_pack
  command: from_pack

values:
  decisive: 4
  lead: ground - enemy.ground

score:
  - use: relays

result:
  - most: ground
    margin: decisive
    ends: true
    grades:
      4: {fr: Victoire nette, en: Clear victory}
      6: {fr: Victoire écrasante, en: Crushing victory}
    text:
      fr: Une avance de 4 PV à la fin d'un tour gagne aussitôt la partie.
      en: A lead of 4 VP at the end of a round wins at once.
  - undecided: rounds_played < {{rounds}}
    text: {fr: "La partie continue jusqu'au tour {{rounds}}.", en: "Play goes on until round {{rounds}}."}
  - most: ground
    grade: {fr: Victoire de justesse, en: Narrow victory}
    text: {fr: "Après le tour {{rounds}}, toute avance suffit.", en: "After round {{rounds}}, any lead is enough."}

reminders:
  - use: command
  - when: lead > 0 and lead < decisive
    text:
      fr: "{me} mène de {lead} PV : encore {decisive - lead} pour gagner."
      en: "{me} leads by {lead} VP: {decisive - lead} more to win."

aids:
  nerve: from_pack

map:
  texture: grass
  objects:
    - {kind: deployment, side: a, edge: top, depth: 4}
    - {kind: deployment, side: b, edge: bottom, depth: 4}
    - kind: water
      points: [[0, 9.5], [6, 10], [12, 11], [18, 10], [24, 9], [30, 10], [36, 10.5], [36, 14.5], [30, 14], [24, 13], [18, 14], [12, 15], [6, 14], [0, 13.5]]
      label: {fr: Rivière, en: River}
    - {kind: scenery, texture: planks, at: [6, 12], size: [3, 9], label: &bridge {fr: Pont, en: Bridge}}
    - {kind: scenery, texture: planks, at: [18, 12], size: [3, 9], label: *bridge}
    - {kind: scenery, texture: planks, at: [30, 12], size: [3, 9], label: *bridge}
    - {kind: scenery, texture: marsh, points: [[9.5, 6.5], [12, 5.5], [15, 7], [14.5, 9.5], [12, 10.5], [9.5, 9.5]], label: &reeds {fr: Roseaux, en: Reeds}}
    - {kind: scenery, texture: marsh, points: [[26.5, 17.5], [24, 18.5], [21, 17], [21.5, 14.5], [24, 13.5], [26.5, 14.5]], label: *reeds}
    - {kind: objective, icon: antenna, at: [6, 12], radius: 3, tag: 1, fact: relays.0, label: &relay {fr: Relais, en: Relay}}
    - {kind: objective, icon: antenna, at: [18, 12], radius: 3, tag: 2, fact: relays.1, label: *relay}
    - {kind: objective, icon: antenna, at: [30, 12], radius: 3, tag: 3, fact: relays.2, label: *relay}

examples:
  - name: A lead of 3 is not enough
    facts:
      relays: [[a, a, b], [a, a, null]]
    expect: {outcome: undecided, a: {ground: 4}, b: {ground: 1}}
  - name: A lead of 4 ends the game
    facts:
      relays: [[a, a, b], [a, a, a]]
    expect: {winner: a}
  - name: A later round changes nothing
    facts:
      relays: [[a, a, b], [a, a, a], [b, b, b]]
    expect: {winner: a}
  - name: After the last round, one point wins
    facts:
      relays: [[], [], [], [], [], [], [a, b, b]]
    expect: {winner: b}
