author: Nicolas Cuny (GDR)
goal:
  fr: Contrôler plus de ponts que l'adversaire
  en: Control more bridges than your opponent
deployment:
  kind: long_edges
  text: {fr: "À {{depth}} cm ou moins du grand bord", en: "Within {{depth}} cm of the long edge"}
mechanics: [control]
pieces:
  - kind: scenery
    count: 1
    label:
      fr: Rivière de 120 × 8,6 cm
      en: River, 120 × 8.6 cm
  - {kind: card, count: 2 * size(bridges), label: {fr: Cartes pour les ponts, en: Cards for the bridges}}
  - {kind: card, count: size(fords), label: {fr: Cartes pour les gués, en: Cards for the fords}}

facts:
  bridges:
    kind: control
    count: 3
    label: {fr: Ponts, en: Bridges}
    help:
      fr: Seuls comptent les socles entièrement sur les deux cartes du pont.
      en: Only bases wholly on the bridge's two cards count.
    items:
      - {fr: Pont 1 (à gauche sur le plan), en: Bridge 1 (left on the map)}
      - {fr: Pont 2 (centre), en: Bridge 2 (centre)}
      - {fr: Pont 3 (à droite sur le plan), en: Bridge 3 (right on the map)}
  fords:
    kind: control
    count: 2
    label: {fr: Gués, en: Fords}
    help:
      fr: Seuls comptent les socles entièrement sur la carte du gué.
      en: Only bases wholly on the ford's card count.
    items:
      - {fr: Gué G1 (entre les ponts 1 et 2), en: Ford F1 (between bridges 1 and 2)}
      - {fr: Gué G2 (entre les ponts 2 et 3), en: Ford F2 (between bridges 2 and 3)}

score:
  - track: pv
    per: held(bridges)
    text:
      fr: Par pont contrôlé en fin de partie
      en: For each bridge controlled at the end of the game
  - track: bonus
    points: 50
    per: held(fords)
    text:
      fr: Par gué contrôlé en fin de partie
      en: For each ford controlled at the end of the game

reminders:
  - when: round == 0
    text:
      fr: Aucun Éclaireur sur les ponts. La rivière est infranchissable et les gués sont en terrain Encombré.
      en: No Scouts on the bridges. The river is impassable and the fords are encumbered ground.
  - when: round == 6
    text:
      fr: Dernier tour. Un socle qui dépasse des cartes ne compte pas pour le contrôle, ni un combattant invoqué ou revenu en jeu ce tour-ci.
      en: Last round. A base that overhangs the cards does not count for control, nor does a fighter summoned or returned to play this round.

examples:
  - name: Two bridges beat one bridge and both fords
    facts: {bridges: [a, a, b], fords: [b, b]}
    expect: {outcome: win, winner: a, a: {pv: 2, bonus: 0}, b: {pv: 1, bonus: 100}}
  - name: A ford does not break a tie
    facts: {bridges: [a, null, b], fords: [a, null]}
    expect: {outcome: draw, a: {pv: 1, bonus: 50}, b: {pv: 1, bonus: 0}}

map:
  description:
    fr: Table de 120 × 60 cm, coupée dans sa longueur par une rivière de 8,6 cm de large. Un pont la franchit au centre et un autre à 10 cm de chaque petit bord, avec un gué au milieu de chaque intervalle. Chaque joueur se déploie sur {{depth}} cm le long d'un grand bord.
    en: A 120 × 60 cm table, split lengthways by a river 8.6 cm wide. One bridge crosses it at the centre and another 10 cm from each short edge, with a ford in the middle of each gap. Each player deploys in a {{depth}} cm strip along one long edge.
  objects:
    - {kind: deployment, side: a, edge: top, depth: 15}
    - {kind: deployment, side: b, edge: bottom, depth: 15}
    - {kind: water, at: [60, 30], size: [120, 8.6], texture: water, label: {fr: "Rivière (8,6 cm de large, infranchissable)", en: "River (8.6 cm wide, impassable)"}}
    - {kind: objective, at: [15.4, 30], size: [10.8, 8.6], tag: "1", fact: bridges.0, texture: planks, icon: bridge, label: &bridge {fr: Pont (2 cartes), en: Bridge (2 cards)}}
    - {kind: objective, at: [60, 30], size: [10.8, 8.6], tag: "2", fact: bridges.1, texture: planks, icon: bridge, label: *bridge}
    - {kind: objective, at: [104.6, 30], size: [10.8, 8.6], tag: "3", fact: bridges.2, texture: planks, icon: bridge, label: *bridge}
    - {kind: objective, at: [37.7, 30], size: [5.4, 8.6], tag: {fr: G1, en: F1}, fact: fords.0, texture: sand, icon: ford, label: &ford {fr: Gué (1 carte de terrain Encombré), en: Ford (1 card of encumbered ground)}}
    - {kind: objective, at: [82.3, 30], size: [5.4, 8.6], tag: {fr: G2, en: F2}, fact: fords.1, texture: sand, icon: ford, label: *ford}
    - {kind: measure, from: [0, 38], to: [10, 38]}
    - {kind: measure, from: [110, 38], to: [120, 38]}
