author: GDR
goal:
  fr: Contrôler plus de zones centrales que l'adversaire
  en: Control more central zones than your opponent
deployment:
  kind: short_edges
  text: {fr: "À {{depth}} cm ou moins du petit bord", en: "Within {{depth}} cm of the short edge"}
mechanics: [control]
pieces:
  - kind: scenery
    label: {fr: Repères pour délimiter les zones (facultatifs), en: Markers for the borders of the zones (optional)}

facts:
  zones:
    kind: control
    count: 3
    label: {fr: Zones centrales, en: Central zones}
    help:
      fr: Seuls comptent les socles entièrement dans la zone.
      en: Only bases wholly inside the zone count.
    items:
      - {fr: Zone 1 (côté A), en: Zone 1 (A's side)}
      - {fr: Zone 2 (milieu), en: Zone 2 (middle)}
      - {fr: Zone 3 (côté B), en: Zone 3 (B's side)}
  commander: from_pack

score:
  - track: pv
    per: held(zones)
    text:
      fr: Par zone centrale contrôlée en fin de partie
      en: For each central zone controlled at the end of the game
  - track: bonus
    points: 100
    when: enemy.commander_killed
    text:
      fr: Avoir tué le Commandeur adverse
      en: Kill the enemy Commander

reminders:
  - when: round == 0
    text:
      fr: Désignez les Commandeurs. Vous pouvez marquer les limites des zones, à 30, 50, 70 et 90 cm d'un petit bord.
      en: Point out the Commanders. You may mark the borders of the zones, 30, 50, 70 and 90 cm from one short edge.
  - when: round == 6
    text:
      fr: Dernier tour. Un socle à cheval sur deux zones ne compte pas pour le contrôle, ni un combattant invoqué ou revenu en jeu ce tour-ci.
      en: Last round. A base that overlaps two zones does not count for control, nor does a fighter summoned or returned to play this round.

examples:
  - name: Two zones beat one and a Commander's death
    facts: {zones: [a, a, b], commander: {a: killed}}
    expect: {outcome: win, winner: a, a: {pv: 2, bonus: 0}, b: {pv: 1, bonus: 100}}
  - name: A Commander that returned was killed and one that fled was not
    facts: {zones: [a, null, b], commander: {a: fled, b: returned}}
    expect: {outcome: draw, a: {pv: 1, bonus: 100}, b: {pv: 1, bonus: 0}}
  - name: More AP with equal Force controls nothing
    facts:
      zones:
        - null
        - fighters: [{side: a, pa: 50, power: 2, wound: critical}, {side: b, pa: 15}, {side: b, pa: 15}]
        - b
    expect: {outcome: win, winner: b, a: {pv: 0}, b: {pv: 1}}

map:
  description:
    fr: Table de 120 × 60 cm. Chaque joueur se déploie sur {{depth}} cm le long d'un petit bord. Au milieu, trois zones accolées de 20 cm de large vont d'un grand bord à l'autre.
    en: A 120 × 60 cm table. Each player deploys in a {{depth}} cm strip along one short edge. In the middle, three adjoining zones, each 20 cm wide, run from one long edge to the other.
  objects:
    - {kind: deployment, side: a, edge: left, depth: 20}
    - {kind: deployment, side: b, edge: right, depth: 20}
    - {kind: zone, at: [40, 30], size: [20, 60], tag: "1", fact: zones.0, label: &zone {fr: Zone centrale (60 × 20 cm), en: Central zone (60 × 20 cm)}}
    - {kind: zone, at: [60, 30], size: [20, 60], tag: "2", fact: zones.1, label: *zone}
    - {kind: zone, at: [80, 30], size: [20, 60], tag: "3", fact: zones.2, label: *zone}
    - {kind: measure, from: [30, 48], to: [50, 48]}
    - {kind: measure, from: [50, 48], to: [70, 48]}
    - {kind: measure, from: [70, 48], to: [90, 48]}
