author: {fr: Association RTS (CDRF), en: The RTS association (CDRF)}
goal:
  fr: Détruire le plus de tombes, tuer le Héros oublié et porter son amulette.
  en: Destroy the most tombs, kill the Forgotten Hero and carry the amulet.
deployment: {kind: short_edges, text: {fr: "À {{depth}} cm ou moins du petit bord", en: "Within {{depth}} cm of the short edge"}}
mechanics: [carry, neutrals]
pieces:
  - {kind: card, count: tombs_placed + 1, label: {fr: Cartes pour les tombes (centrale comprise), en: Cards for the tombs (central one included)}}
  - {kind: figure, count: zombies_needed, label: {fr: Zombies antiques (socle d'infanterie), en: Ancient Zombies (infantry base)}}
  - {kind: figure, count: 1, label: {fr: Héros oublié (socle d'infanterie), en: Forgotten Hero (infantry base)}}
  - {kind: token, count: 1, label: {fr: Amulette, en: Amulet}}

facts:
  army_pa: from_pack
  tombs_destroyed:
    kind: count
    each: true
    total: tombs_placed + 1
    label: {fr: Tombes détruites (centrale comprise), en: Tombs destroyed (central one included)}
  zombies_killed:
    kind: count
    each: true
    total: zombies_needed
    label: {fr: Zombies antiques tués, en: Ancient Zombies killed}
    help: {fr: Le Héros oublié n'en est pas un., en: The Forgotten Hero is not one.}
  hero_slayer:
    kind: side
    label: {fr: Héros oublié tué par, en: Forgotten Hero killed by}
  amulet_carrier:
    kind: side
    label: {fr: Porteur de l'amulette en fin de partie, en: Carrier of the amulet at the end}

setup:
  tombs_placed:
    value: 2 + 2 * round_up(army_pa / 200)
    label: {fr: Tombes annexes, en: Lesser tombs}
  zombies_needed:
    value: tombs_placed
    label: {fr: Zombies antiques, en: Ancient Zombies}

score:
  - track: pv
    when: most(tombs_destroyed)
    text:
      fr: Avoir détruit le plus de tombes, centrale comprise
      en: Destroy the most tombs, the central one included
  - track: pv
    when: hero_slayer == me
    text: {fr: Avoir tué le Héros oublié, en: Kill the Forgotten Hero}
  - track: pv
    when: amulet_carrier == me
    text: {fr: Porter l'amulette en fin de partie, en: Carry the amulet at the end}
  - track: bonus
    points: 25
    per: zombies_killed
    text: {fr: Par Zombie antique tué (sans compter le Héros oublié), en: Per Ancient Zombie killed (the Forgotten Hero does not count)}

reminders:
  - text:
      fr: Quand une tombe est détruite, notez qui l'a brisée. Son occupant sort et combat aussitôt ; lui seul peut ensuite poursuivre.
      en: When a tomb is destroyed, note who broke it. Its occupant rises and fights at once; only it may then pursue.
  - text:
      fr: Les Zombies antiques et le Héros oublié ont Acharné et Régénération/5.
      en: The Ancient Zombies and the Forgotten Hero have Fierce and Regeneration/5.

aids:
  structure_loss: from_pack
  neutral_target: from_pack

profiles:
  zombie:
    name: {fr: Zombie antique, en: Ancient Zombie}
    stats: {MOU/MOV: 7.5, INI: 1, ATT: 4, FOR/STR: 7, DEF: 3, RES: 8, TIR/AIM: "-", PEUR/FEAR: 5, DIS: "-", PA/AP: 25}
    abilities:
      fr: Mort-vivant, Régénération/5, Acharné
      en: Living-dead, Regeneration/5, Fierce
    notes:
      fr: Spécial, indépendant. Taille normale, socle d'infanterie.
      en: Special, independent. Normal size, infantry base.
  hero:
    name: {fr: Héros oublié, en: Forgotten Hero}
    stats: {MOU/MOV: 10, INI: 4, ATT: 7, FOR/STR: 12, DEF: 5, RES: 10, TIR/AIM: "-", PEUR/FEAR: 8, DIS: "-", PA/AP: 90}
    abilities:
      fr: Mort-vivant, Régénération/5, Dur à cuire, Acharné
      en: Living-dead, Regeneration/5, Hard-boiled, Fierce
    notes:
      fr: Champion Spécial, indépendant. Taille normale, socle d'infanterie.
      en: Special Champion, independent. Normal size, infantry base.

map:
  description:
    fr: La tombe du Héros oublié est au centre. Les joueurs placent les tombes annexes à 6 cm au moins des bords et des autres décors. Chaque armée se déploie à {{depth}} cm ou moins de son petit bord.
    en: The Forgotten Hero's tomb is at the centre. The players place the lesser tombs at least 6 cm from the edges and from other scenery. Each army deploys within {{depth}} cm of its short edge.
  objects:
    - {kind: deployment, side: a, edge: left, depth: 30}
    - {kind: deployment, side: b, edge: right, depth: 30}
    - {kind: objective, at: [60, 30], size: [8.6, 5.4], fact: amulet_carrier, icon: amulet, label: {fr: Tombe du Héros oublié et amulette, en: Forgotten Hero's tomb and the amulet}}
    # Two rows keep the tombs 6 cm apart up to 1000 AP.
    - kind: scenery
      size: [8.6, 5.4]
      icon: tomb
      count: round_up(tombs_placed / 2)
      along: [[22, 15], [98, 15]]
      illustrative: true
      label: &tomb {fr: Tombe annexe (placée par les joueurs), en: Lesser tomb (placed by the players)}
    - kind: scenery
      size: [8.6, 5.4]
      icon: tomb
      count: round_down(tombs_placed / 2)
      along: [[22, 45], [98, 45]]
      illustrative: true
      label: *tomb
    - {kind: measure, from: [60, 17.7], to: [60, 27.3], text: "≥ 6 cm"}

examples:
  - name: Six tombs and six zombies at 400 AP
    facts: {army_pa: 400, tombs_destroyed: {a: 4, b: 3}, zombies_killed: {a: 1, b: 5}, hero_slayer: b, amulet_carrier: a}
    expect: {outcome: win, winner: a, a: {pv: 2, bonus: 25}, b: {pv: 1, bonus: 100}, setup: {tombs_placed: 6, zombies_needed: 6}}
  - name: A started 200 AP adds two tombs
    facts: {army_pa: 401, tombs_destroyed: {a: 4, b: 4}, zombies_killed: {a: 2, b: 3}}
    expect: {outcome: draw, a: {pv: 0, bonus: 50}, b: {pv: 0, bonus: 75}, setup: {tombs_placed: 8}}
  - {name: Only seven tombs at 400 AP, facts: {tombs_destroyed: {a: 4, b: 4}}, refused: tombs_destroyed}
  - {name: The hero is not a seventh zombie, facts: {tombs_destroyed: {a: 4, b: 3}, zombies_killed: {a: 4, b: 3}}, refused: zombies_killed}
