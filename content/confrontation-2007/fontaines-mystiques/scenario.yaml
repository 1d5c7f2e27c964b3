author: Gast (NCORD)
goal:
  fr: Contrôler les {{size fountains}} fontaines et tuer le Commandeur adverse
  en: Control the {{size fountains}} fountains and kill the enemy Commander
deployment:
  kind: short_edges
  text: {fr: "À {{depth}} cm ou moins du petit bord", en: "Within {{depth}} cm of the short edge"}
mechanics: [control]
pieces:
  - {kind: card, count: size(fountains), label: {fr: Cartes pour les fontaines, en: Cards for the fountains}}

facts:
  fountains:
    kind: control
    count: 2
    label: {fr: Fontaines, en: Fountains}
    help:
      fr: Seuls comptent les combattants au contact de la fontaine, par la moitié du socle au moins.
      en: Only fighters with at least half of their base in contact with the fountain count.
    items:
      - {fr: Fontaine 1 (côté A), en: Fountain 1 (A's side)}
      - {fr: Fontaine 2 (côté B), en: Fountain 2 (B's side)}
  commander: from_pack
  heals:
    kind: count
    each: true
    label: {fr: Crans de Blessure soignés aux fontaines, en: Wound levels healed at the fountains}
    help:
      fr: Un par 5 ou 6 obtenu par un combattant de ce camp en buvant.
      en: One for each 5 or 6 that a fighter of this side rolled when drinking.

score:
  - track: pv
    per: held(fountains)
    text:
      fr: Par fontaine contrôlée (au contact)
      en: Per fountain controlled (in contact)
  - track: pv
    when: enemy.commander_down
    unless: not commander_standing
    text:
      fr: Finir la partie avec le Commandeur adverse mort, en déroute ou enfui hors de la table, à condition que le vôtre soit en vie, sur la table et pas en déroute
      en: End the game with the enemy Commander dead, in rout or fled off the table, provided that yours is alive, on the table and not in rout
  - track: bonus
    points: 20
    per: heals
    text:
      fr: Par cran de Blessure qu'un de vos combattants soigne en buvant à une fontaine
      en: Per Wound level that one of your fighters heals by drinking from a fountain

reminders:
  - text:
      fr: À la phase d'entretien, les blessés au contact d'une fontaine peuvent boire (1d6). Notez chaque cran soigné.
      en: In the maintenance phase, wounded fighters in contact with a fountain may drink (1d6). Note each level healed.

aids:
  fountain:
    title: {fr: Boire à une fontaine, en: Drinking from a fountain}
    help:
      fr: Pour un combattant blessé au contact d'une fontaine, à la phase d'entretien.
      en: For a wounded fighter in contact with a fountain, in the maintenance phase.
    dice: 1
    results:
      - roll: 1
        text:
          fr: Sa Blessure s'aggrave d'un cran, ce qui peut le tuer.
          en: The fighter's Wound worsens by one level, which can kill it.
      - roll: 2-4
        text: {fr: Aucun effet., en: No effect.}
      - roll: 5-6
        text:
          fr: Il guérit d'un cran de Blessure.
          en: The fighter heals one Wound level.

map:
  description:
    fr: Chaque camp se déploie sur {{depth}} cm depuis son petit bord. Deux fontaines de la taille d'une carte sont sur le grand axe, une dans chaque zone de déploiement, à 10 cm du petit bord.
    en: Each side deploys within {{depth}} cm of its short edge. Two card-sized fountains lie on the long axis, one in each deployment zone, 10 cm from the short edge.
  objects:
    - {kind: deployment, side: a, edge: left, depth: 30}
    - {kind: deployment, side: b, edge: right, depth: 30}
    - {kind: line, from: [0, 30], to: [120, 30], label: {fr: Ligne médiane, en: Centre line}}
    - {kind: objective, at: [14.3, 30], size: [8.6, 5.4], tag: "1", fact: fountains.0, texture: paving, icon: fountain, label: {fr: Fontaine, en: Fountain}}
    - {kind: objective, at: [105.7, 30], size: [8.6, 5.4], tag: "2", fact: fountains.1, texture: paving, icon: fountain, label: {fr: Fontaine, en: Fountain}}
    - {kind: measure, from: [0, 16], to: [10, 16]}

examples:
  - name: A fountain each and one Commander in rout
    facts: {fountains: [a, b], commander: {b: routed}, heals: {a: 2, b: 6}}
    expect: {outcome: win, winner: a, a: {pv: 2, bonus: 40}, b: {pv: 1, bonus: 100}}
  - name: Both Commanders down gives that point to nobody
    facts: {fountains: [a, b], commander: {a: fled, b: killed}}
    expect: {outcome: draw, a: {pv: 1, bonus: 0}, b: {pv: 1, bonus: 0}}
  - {name: A 1 worsens the wound, aid: fountain, dice: [1], says: worsens}
  - {name: A 4 does nothing, aid: fountain, dice: [4], says: No effect}
  - {name: A 5 heals, aid: fountain, dice: [5], says: heals one Wound level}
