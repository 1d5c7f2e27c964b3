author: CDRB
goal:
  fr: Porter plus de gemmes de pouvoir que l'adversaire en fin de partie.
  en: Carry more gems of power than your opponent at the end.
deployment:
  kind: battle_line
  text:
    fr: Ligne de bataille, à {{depth}} cm ou moins du petit bord
    en: Battle Line, within {{depth}} cm of the short edge
mechanics: [carry, neutrals]
pieces:
  - {kind: card, count: 2, label: {fr: Cartes pour les piliers, en: Cards for the pillars}}
  - {kind: token, count: 3, label: {fr: Gemmes de pouvoir, en: Gems of power}}
  - {kind: figure, count: 1, label: {fr: Spectre protecteur (socle d'infanterie), en: Protector Spectre (infantry base)}}
  - {kind: figure, count: 1, label: {fr: Golem de terre (socle de créature), en: Earth Golem (creature base)}}

facts:
  gems:
    kind: count
    each: true
    max: 3
    total: 3
    label: {fr: Gemmes portées en fin de partie, en: Gems carried at the end}
  guardians_killed:
    kind: count
    each: true
    max: 2
    total: 2
    label: {fr: Gardiens tués, en: Guardians killed}

score:
  - track: pv
    per: gems
    text: {fr: Par gemme de pouvoir portée en fin de partie, en: Per gem of power carried at the end}
  - track: bonus
    points: 50
    per: guardians_killed
    text: {fr: Par gardien tué, en: Per guardian killed}

reminders:
  - text:
      fr: Un gardien lâche sa gemme s'il meurt ou sur une blessure exceptionnelle (un double). La gemme centrale tombe alors, avec un jet de Blessures de FOR 6 pour qui se trouve dessous.
      en: A guardian drops its gem on dying or on an exceptional wound (a double). The central gem then falls, with a STR 6 Damage roll for anyone underneath.
  - text:
      fr: Un gardien privé de sa gemme doit assaillir celui qui la porte, quitte à tenter un désengagement.
      en: A guardian that has lost its gem must assault its carrier, trying to disengage if need be.

aids:
  climb:
    title: {fr: Escalade d'un pilier, en: Climbing a pillar}
    dice: 1
    results:
      - {roll: 1-2, text: {fr: Le combattant n'atteint pas le sommet., en: The fighter does not reach the top.}}
      - {roll: 3-6, text: {fr: Le combattant atteint le sommet., en: The fighter reaches the top.}}
  neutral_target: from_pack

profiles:
  spectre:
    name: {fr: Spectre protecteur, en: Protector Spectre}
    stats: {MOU/MOV: 10, INI: 3, ATT: 4, FOR/STR: 9, DEF: 3, RES: 6, TIR/AIM: "-", PEUR/FEAR: 6, DIS: "-", PA/AP: 50}
    abilities:
      fr: Éthéré, Juste, Mort-vivant
      en: Ethereal, Righteous, Living-dead
    notes:
      fr: Spécial, indépendant. Taille normale, socle d'infanterie.
      en: Special, independent. Normal size, infantry base.
  golem:
    name: {fr: Golem de terre, en: Earth Golem}
    stats: {MOU/MOV: 10, INI: 2, ATT: 3, FOR/STR: 7, DEF: 4, RES: 10, TIR/AIM: "-", COU: 6, DIS: "-", PA/AP: 50}
    abilities:
      fr: Dur à cuire, Immunité/Peur
      en: Hard-boiled, Immunity/Fear
    notes:
      fr: Spécial, indépendant. Grande taille, socle de créature.
      en: Special, independent. Large size, creature base.

map:
  description:
    fr: Un pilier touche le milieu de chaque grand bord et porte un gardien. Une gemme flotte au centre de la table. Les armées se font face en Ligne de bataille, à {{depth}} cm ou moins de leur petit bord.
    en: A pillar touches the middle of each long edge, with a guardian on top. A gem floats at the centre of the table. The armies face each other in Battle Line, within {{depth}} cm of their short edge.
  objects:
    - use: battle_line
    - {kind: line, from: [60, 0], to: [60, 60], label: {fr: Ligne médiane, en: Centre line}}
    - {kind: scenery, at: [60, 2.7], size: [8.6, 5.4], texture: paving, label: &pillar {fr: Pilier, en: Pillar}}
    - {kind: scenery, at: [60, 57.3], size: [8.6, 5.4], texture: paving, label: *pillar}
    - {kind: fighter, at: [60, 2.7], radius: 1.9, illustrative: true, icon: guardian, label: &guardian {fr: Gardien et sa gemme, en: Guardian with its gem}}
    - {kind: fighter, at: [60, 57.3], radius: 1.9, illustrative: true, icon: guardian, label: *guardian}
    - {kind: token, at: [60, 30], radius: 1.5, icon: gem, label: {fr: Gemme en stase au palier 1, en: Gem in stasis at level 1}}

examples:
  - name: Two gems beat two dead guardians
    facts: {gems: {a: 2, b: 1}, guardians_killed: {b: 2}}
    expect: {outcome: win, winner: a, a: {pv: 2, bonus: 0}, b: {pv: 1, bonus: 100}}
  - name: A gem on the ground is nobody's
    facts: {gems: {a: 1, b: 1}, guardians_killed: {a: 1}}
    expect: {outcome: draw, a: {pv: 1, bonus: 50}, b: {pv: 1, bonus: 0}}
  - {name: Only three gems exist, facts: {gems: {a: 2, b: 2}}, refused: gems}
  - {name: A 3 climbs the pillar, aid: climb, dice: [3], says: reaches the top}
