author: Sokrana (ALPCORD)
goal:
  fr: Briser les piliers pour les prendre, puis les contrôler en fin de partie
  en: Break the pillars to claim them, then control them at the end of the game
deployment:
  kind: short_edges
  text: {fr: "À {{depth}} cm ou moins du petit bord", en: "Within {{depth}} cm of the short edge"}
mechanics: [control]
pieces:
  - {kind: base, count: size(pillars), label: {fr: Socles de créature pour les piliers, en: Creature bases for the pillars}}

facts:
  claimed_by:
    kind: side
    count: 5
    label: {fr: Dernier camp à avoir pris le pilier, en: Last side to claim the pillar}
    help:
      fr: Le dernier camp à l'avoir contrôlé alors qu'il était à 0 PS. Celui qui le contrôle à 0 PS en fin de partie l'a pris, quoi qu'on indique ici.
      en: The last side to control it while it was at 0 SP. A side that controls it at 0 SP at the end has claimed it, whatever is entered here.
    items: &pillar_names
      - {fr: Pilier 1 (centre), en: Pillar 1 (centre)}
      - {fr: Pilier 2 (zone A), en: Pillar 2 (A's zone)}
      - {fr: Pilier 3 (zone A), en: Pillar 3 (A's zone)}
      - {fr: Pilier 4 (zone B), en: Pillar 4 (B's zone)}
      - {fr: Pilier 5 (zone B), en: Pillar 5 (B's zone)}
  pillars:
    kind: control
    count: 5
    label: {fr: Contrôle des piliers en fin de partie, en: Control of the pillars at the end}
    help:
      fr: Seuls comptent les combattants au contact, par la moitié du socle au moins. Le pilier ne rapporte que si le même camp est le dernier à l'avoir pris.
      en: Only fighters with at least half of their base in contact count. The pillar scores only if the same side was the last to claim it.
    items: *pillar_names
  structure:
    kind: count
    count: 5
    max: 6
    default: 3
    label: {fr: Points de structure (PS), en: Structure Points (SP)}
    items: *pillar_names

values:
  mine: pillars == me and (claimed_by == me or structure == 0)
  both_in_zone_a: mine[2] and mine[3]
  both_in_zone_b: mine[4] and mine[5]

score:
  - track: pv
    when: mine[1]
    text:
      fr: Avoir pris le pilier central et le contrôler (au contact) en fin de partie
      en: Have claimed the central pillar and control it (in contact) at the end of the game
  - track: pv
    when: (me == a and both_in_zone_a) or (me == b and both_in_zone_b)
    text:
      fr: Avoir pris les deux piliers de votre zone de déploiement et les contrôler (au contact) en fin de partie
      en: Have claimed both pillars in your deployment zone and control them (in contact) at the end of the game
  - track: pv
    when: (me == a and both_in_zone_b) or (me == b and both_in_zone_a)
    text:
      fr: Avoir pris les deux piliers de la zone de déploiement adverse et les contrôler (au contact) en fin de partie
      en: Have claimed both pillars in the enemy deployment zone and control them (in contact) at the end of the game
  - track: bonus
    points: 10
    per: sum(if(mine, structure, 0))
    text:
      fr: Par PS des piliers que vous avez pris et que vous contrôlez en fin de partie
      en: Per SP of the pillars that you claimed and control at the end of the game

reminders:
  - text:
      fr: Un pilier (RES 8) se prend en le contrôlant à 0 PS. Notez le dernier camp à avoir pris chacun.
      en: A pillar (RES 8) is claimed by controlling it at 0 SP. Note the last side to claim each one.
  - text:
      fr: À la phase d'entretien, chaque pilier qu'aucun ennemi ne touche regagne 1 PS (6 au plus), même s'il est neutre.
      en: In the maintenance phase, each pillar that no enemy touches regains 1 SP (6 at most), even a neutral one.

aids:
  structure_loss: from_pack

map:
  description:
    fr: Chaque camp se déploie sur {{depth}} cm depuis son petit bord. Le pilier 1 est au centre de la table. Les piliers 2 et 3 sont dans la zone de A, les piliers 4 et 5 dans celle de B, à des emplacements indicatifs.
    en: Each side deploys within {{depth}} cm of its short edge. Pillar 1 is at the centre of the table. Pillars 2 and 3 are in A's zone and pillars 4 and 5 in B's, in illustrative positions.
  objects:
    - {kind: deployment, side: a, edge: left, depth: 35}
    - {kind: deployment, side: b, edge: right, depth: 35}
    - {kind: objective, at: [60, 30], size: [3.75, 3.75], tag: "1", fact: pillars.0, icon: pillar, label: {fr: Pilier central, en: Central pillar}}
    - {kind: objective, at: [25, 16], size: [3.75, 3.75], tag: "2", fact: pillars.1, illustrative: true, icon: pillar, label: {fr: Pilier, en: Pillar}}
    - {kind: objective, at: [25, 44], size: [3.75, 3.75], tag: "3", fact: pillars.2, illustrative: true, icon: pillar, label: {fr: Pilier, en: Pillar}}
    - {kind: objective, at: [95, 16], size: [3.75, 3.75], tag: "4", fact: pillars.3, illustrative: true, icon: pillar, label: {fr: Pilier, en: Pillar}}
    - {kind: objective, at: [95, 44], size: [3.75, 3.75], tag: "5", fact: pillars.4, illustrative: true, icon: pillar, label: {fr: Pilier, en: Pillar}}

examples:
  - name: Each side holds its own pair and A holds the centre
    facts: {claimed_by: [a, a, a, b, b], pillars: [a, a, a, b, b], structure: [0, 4, 3, 6, 5]}
    expect: {outcome: win, winner: a, a: {pv: 2, bonus: 70}, b: {pv: 1, bonus: 100}}
  - name: A pillar scores only when claimed and controlled by the same side
    facts: {claimed_by: [null, a, a, b, b], pillars: [a, a, b, b, null], structure: [3, 2, 4, 1, 6]}
    expect: {outcome: draw, a: {pv: 0, bonus: 20}, b: {pv: 0, bonus: 10}}
  - name: B takes the pair in the enemy zone
    facts: {claimed_by: [null, b, b, null, null], pillars: [null, b, b, null, null], structure: [6, 0, 1, 6, 6]}
    expect: {outcome: win, winner: b, a: {pv: 0, bonus: 0}, b: {pv: 1, bonus: 10}}
