author: Marcus Pohlmann (DECORD)
goal:
  fr: Mener son Commandeur à la fontaine, la contrôler et tuer le Commandeur adverse
  en: Lead your Commander to the fountain, control it and kill the enemy Commander
deployment:
  kind: battle_line
  text:
    fr: Ligne de bataille, à {{depth}} cm ou moins du petit bord
    en: Battle Line, within {{depth}} cm of the short edge
mechanics: [control]
pieces:
  - {kind: card, count: 2, label: {fr: Cartes pour la fontaine, en: Cards for the fountain}}

facts:
  fountain:
    kind: control
    label: {fr: Fontaine, en: Fountain}
    help:
      fr: Seuls comptent les combattants au contact de la fontaine, par la moitié du socle au moins.
      en: Only fighters with at least half of their base in contact with the fountain count.
  commander: from_pack
  commander_at_fountain:
    kind: flag
    each: true
    label: {fr: Commandeur au contact de la fontaine à la fin, en: Commander in contact with the fountain at the end}
  commander_heals:
    kind: count
    each: true
    label: {fr: Crans de Blessure soignés par le Commandeur, en: Wound levels healed by the Commander}

score:
  - track: pv
    when: enemy.commander_down
    text:
      fr: Finir la partie avec le Commandeur adverse mort, en déroute ou enfui hors de la table
      en: End the game with the enemy Commander dead, in rout or fled off the table
  - track: pv
    when: commander_at_fountain and commander_standing
    nobody_if_both: true
    text:
      fr: Finir la partie avec votre Commandeur au contact de la fontaine et pas en déroute (personne ne marque si c'est le cas des deux Commandeurs)
      en: End the game with your Commander in contact with the fountain and not in rout (nobody scores if this is true of both Commanders)
  - track: pv
    when: fountain == me
    text:
      fr: Contrôler la fontaine (au contact)
      en: Control the fountain (in contact)
  - track: bonus
    points: 20
    per: commander_heals
    text:
      fr: Par cran de Blessure dont votre Commandeur se soigne
      en: Per Wound level that your Commander heals

reminders:
  - text:
      fr: Les deux Commandeurs ont Éphémère/4. Seule la fontaine peut les soigner.
      en: Both Commanders have Ephemeral/4. Only the fountain can heal them.
  - text:
      fr: Un combattant au contact de la fontaine a Soin/3, pour lui seul. Notez chaque cran soigné par un Commandeur.
      en: A fighter in contact with the fountain has Cure/3, for itself only. Note each level that a Commander heals.

map:
  description:
    fr: Les deux armées se font face en Ligne de bataille, à {{depth}} cm ou moins de leur petit bord. Une fontaine faite de deux cartes accolées occupe le centre de la table.
    en: The two armies face each other in Battle Line, within {{depth}} cm of their short edge. A fountain made of two cards side by side stands at the centre of the table.
  objects:
    - use: battle_line
    - {kind: objective, at: [60, 30], size: [8.6, 10.8], fact: fountain, texture: paving, icon: fountain, label: {fr: Fontaine, en: Fountain}}

examples:
  - name: One Commander drinks and the other dies
    facts: {fountain: a, commander: {b: killed}, commander_at_fountain: {a: true}, commander_heals: {a: 3, b: 1}}
    expect: {outcome: win, winner: a, a: {pv: 3, bonus: 60}, b: {pv: 0, bonus: 20}}
  - name: Both Commanders at the fountain cancel out
    facts: {fountain: b, commander_at_fountain: {a: true, b: true}, commander_heals: {a: 6}}
    expect: {outcome: win, winner: b, a: {pv: 0, bonus: 100}, b: {pv: 1, bonus: 0}}
  - name: A Commander in rout at the fountain denies nothing
    facts: {commander: {a: routed}, commander_at_fountain: {a: true, b: true}}
    expect: {outcome: win, winner: b, a: {pv: 0}, b: {pv: 2}}
