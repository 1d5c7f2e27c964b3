author: CDRF
goal:
  fr: Contrôler plus de zones que l'adversaire, sur les {{size zones}}
  en: Control more of the {{size zones}} zones than your opponent
deployment:
  kind: short_edges
  text: {fr: "À {{depth}} cm ou moins du petit bord", en: "Within {{depth}} cm of the short edge"}
mechanics: [control]
pieces:
  - {kind: card, count: size(zones), label: {fr: Cartes pour les portails, en: Cards for the portals}}
  - {kind: scenery, count: 2, label: {fr: "Rivières de 60 × 8,6 cm", en: Rivers of 60 × 8.6 cm}}

facts:
  zones:
    kind: control
    count: 3
    label: Zones
    help:
      fr: Ne comptez ni les combattants en transit, ni ceux qui sont dans une rivière, même en partie.
      en: Leave out fighters in transit, and those even partly in a river.
    items:
      - {fr: Zone 1 (côté A), en: Zone 1 (A's side)}
      - Zone 2 (centre)
      - {fr: Zone 3 (côté B), en: Zone 3 (B's side)}
  crossings:
    kind: count
    each: true
    label: {fr: Combattants ayant traversé une rivière, en: Fighters that crossed a river}
    help:
      fr: Ses propres combattants, une fois chacun. Les portails ne comptent pas.
      en: Own fighters, once each. Portals do not count.

score:
  - track: pv
    per: held(zones)
    text:
      fr: Par zone contrôlée (un combattant dans une rivière, même en partie, ne compte dans aucune)
      en: Per zone controlled (a fighter even partly in a river counts in none)
  - track: bonus
    points: 10
    per: crossings
    text:
      fr: Par combattant de votre armée qui a traversé une rivière
      en: Per fighter of yours that has crossed a river

reminders:
  - when: round == 0
    text:
      fr: Marquez le sens de chaque rivière. Les deux courants sont opposés.
      en: Mark which way each river flows. The two currents are opposed.
  - text:
      fr: Entrer ou commencer son activation dans une rivière demande un test de RES ou de FOR de difficulté 10, sauf si l'on ignore les effets du terrain. Un échec emporte le combattant de 20 cm vers l'aval. Notez qui a traversé.
      en: Entering a river or starting an activation in one takes a difficulty 10 RES or STR test, unless the fighter ignores the effects of terrain. A failure sweeps the fighter 20 cm downstream. Note who has crossed.
  - when: round >= 2
    text:
      fr: Lancez 1d6 pour chaque combattant en transit quand vient son activation.
      en: Roll 1d6 for each fighter in transit when its activation comes.

aids:
  portal_deployment:
    title: {fr: Entré par le portail d'une zone de déploiement, en: Entered by the portal of a deployment zone}
    dice: 1
    results:
      - {roll: 1-4, text: {fr: Sortie dans la zone centrale, en: Comes out in the central zone}}
      - {roll: 5-6, text: {fr: Sortie à l'autre bout de la table, en: Comes out at the far end of the table}}
  portal_central:
    title: {fr: Entré par le portail central, en: Entered by the central portal}
    dice: 1
    results:
      - {roll: 1-3, text: {fr: Sortie dans sa propre zone de déploiement, en: Comes out in its own deployment zone}}
      - {roll: 4-6, text: {fr: Sortie dans la zone de déploiement adverse, en: Comes out in the enemy deployment zone}}

map:
  description:
    fr: Deux rivières (9,6 cm dans la source, corrigés en 8,6 cm) coulent en sens contraires d'un grand bord à l'autre, chacune à {{depth}} cm d'un petit bord. Elles séparent les zones de déploiement (1 et 3) de la zone centrale (2). Un portail occupe le centre de chaque zone.
    en: Two rivers (9.6 cm wide in the source, corrected to 8.6 cm) flow in opposite directions between the long edges, each {{depth}} cm from a short edge. They divide the deployment zones (1 and 3) from the central zone (2). A portal stands at the centre of each zone.
  objects:
    - {kind: deployment, side: a, edge: left, depth: 35, fact: zones.0}
    - {kind: deployment, side: b, edge: right, depth: 35, fact: zones.2}
    - {kind: zone, at: [60, 30], size: [32.8, 60], fact: zones.1, label: {fr: Zone centrale, en: Central zone}}
    - {kind: water, at: [39.3, 30], size: [8.6, 60], texture: water, label: &river {fr: Rivière, en: River}}
    - {kind: water, at: [80.7, 30], size: [8.6, 60], texture: water, label: *river}
    - {kind: arrow, from: [39.3, 20], to: [39.3, 40], illustrative: true, label: &current {fr: Sens du courant, en: Direction of the current}}
    - {kind: arrow, from: [80.7, 40], to: [80.7, 20], illustrative: true, label: *current}
    # The zones' numbers go on the portals, which would otherwise hide them.
    - {kind: scenery, at: [17.5, 30], size: [5.4, 8.6], tag: "1", icon: portal, label: &portal {fr: Portail (avec le numéro de sa zone), en: Portal (with its zone's number)}}
    - {kind: scenery, at: [60, 30], size: [5.4, 8.6], tag: "2", icon: portal, label: *portal}
    - {kind: scenery, at: [102.5, 30], size: [5.4, 8.6], tag: "3", icon: portal, label: *portal}
    - {kind: measure, from: [35, 48], to: [43.6, 48]}

examples:
  - name: Two zones beat one, whatever the crossings
    facts: {zones: [a, a, b], crossings: {a: 2, b: 5}}
    expect: {outcome: win, winner: a, a: {pv: 2, bonus: 20}, b: {pv: 1, bonus: 50}}
  - name: The bonus stops at 100
    facts: {zones: [a, null, b], crossings: {a: 12}}
    expect: {outcome: draw, a: {pv: 1, bonus: 100}, b: {pv: 1, bonus: 0}}
  - {name: A 4 from a deployment zone, aid: portal_deployment, dice: [4], says: central zone}
  - {name: A 4 from the centre, aid: portal_central, dice: [4], says: enemy deployment zone}
