# The bundled control rules, in the form that any pack can use for its own. `make generate` turns this into controls_gen.go.
# "army" is what a sheet with this rule gets when its pack says nothing of armies.

confrontation:
  label: {fr: "Confrontation 2007 : PA et Puissance", en: "Confrontation 2007: AP and Force"}
  help: &in_position
    fr: "Ajoutez les combattants en position : un demi-socle au contact, ou tout le socle dans la zone."
    en: "Add the fighters in position: half a base in contact, or the whole base inside the zone."
  ask:
    pa: &pa {kind: count, label: {fr: PA, en: AP}}
    power: &power {kind: count, default: 1, label: {fr: Puissance, en: Force}}
    wound:
      kind: choice
      label: {fr: Blessure, en: Wound}
      choices:
        none: {fr: Aucune, en: None}
        light: {fr: Légère, en: Light}
        serious: {fr: Grave, en: Serious}
        critical: {fr: Critique, en: Critical}
    routed: &routed {kind: flag, folded: true, label: {fr: En déroute, en: In rout}}
    hidden: {kind: flag, folded: true, label: {fr: Caché, en: Hidden}}
    last_round: &last_round {kind: flag, folded: true, label: {fr: Invoqué ou revenu au dernier tour, en: Summoned or returned in the last round}}
    level: {kind: count, max: 2, folded: true, label: &level {fr: "Palier (0 : au sol)", en: "Level (0: on the ground)"}}
    summoned:
      kind: choice
      folded: true
      label: {fr: Invoqué, en: Summoned}
      choices:
        "no": {fr: Non, en: "No"}
        own: {fr: Même peuple, en: Own people}
        foreign: {fr: Autre peuple, en: Another people}
  leave_out:
    routed: &out_routed {when: routed, text: {fr: en déroute, en: in rout}}
    level: &out_level {when: level > 0, text: {fr: pas au sol, en: not on the ground}}
    hidden: {when: hidden, text: {fr: caché, en: hidden}}
    summoned_foreign: {when: summoned == foreign, text: {fr: invoqué d'un autre peuple, en: summoned from another people}}
    last_round: &out_last {when: last_round, text: {fr: invoqué ou revenu au dernier tour, en: summoned or returned in the last round}}
  remarks: &remarks
    no_pa: {when: pa == 0, text: {fr: "aucun PA saisi, il compte pour 0 PA", en: "no AP entered, so it counts 0 AP"}}
  figures:
    pa: {sum: "max(0, pa - if(wound == critical, 10, if(wound == serious, 5, 0)))"}
    power: {sum: power}
  decide: &more_of_both
    - holds: most(pa) and most(power) and pa > 0 and power > 0
      text: {fr: "{me} contrôle, avec plus de PA et plus de Puissance.", en: "{me} has control, with more AP and more Force."}
    - nobody: fighters > 0
      text: {fr: "Personne : aucun camp n'a à la fois plus de PA et plus de Puissance.", en: "Nobody: no side has both more AP and more Force."}
  summary: &summary {fr: "{me} : {pa} PA, Puissance {power}.", en: "{me}: {pa} AP, Force {power}."}
  army: &army
    unit: {fr: PA, en: AP}
    size: 400
    cost: pa
    example: {fr: "Capitaine, 80, Personnage\nGarde, 25, normale, 3", en: "Captain, 80, Character\nGuard, 25, medium, 3"}
    weight:
      fact: power
      words:
        1: [petite, petit, normale, normal, moyenne, moyen, small, medium]
        2: [grande, grand, large]
        3: [très grande, très grand, énorme, very large, enormous]
    leader: &leader
      label: {fr: Commandeur, en: Commander}
      among: {fr: Personnage, en: Character}
      words: [perso]
      fact: commander

monconf:
  label: {fr: "MonCon'F : PA et Puissance", en: "MonCon'F: AP and Force"}
  help: *in_position
  ask:
    pa: *pa
    power: *power
    wounds: {kind: count, label: {fr: Blessures, en: Wounds}}
    routed: *routed
    last_round: *last_round
    level: {kind: count, folded: true, label: *level}
  leave_out: {routed: *out_routed, level: *out_level, last_round: *out_last}
  remarks: *remarks
  figures:
    pa: {sum: "max(0, pa - 5 * wounds)"}
    power: {sum: power}
  decide: *more_of_both
  summary: *summary
  army: *army

nearest-unit:
  label: {fr: "Warhammer : l'unité la plus proche", en: "Warhammer: the nearest unit"}
  help:
    fr: Ajoutez les unités proches. Celle qui occupe l'objectif est à 0 ps.
    en: Add the units nearby. One that occupies the objective is 0 in away.
  ask:
    distance: {kind: number, min: 0, label: {fr: Distance (ps), en: Distance (in)}}
    fleeing: {kind: flag, label: {fr: En fuite, en: Fleeing}}
  leave_out:
    fleeing: {when: fleeing, text: {fr: en fuite, en: fleeing}}
    too_far: {when: distance > 12, text: {fr: à plus de 12 ps, en: more than 12 in away}}
  figures:
    distance: {lowest: distance}
  decide:
    - holds: fewest(distance)
      text: {fr: "{me} contrôle, avec l'unité la plus proche ({distance} ps).", en: "{me} has control, with the nearest unit ({distance} in)."}
    - nobody: fighters > 0 and -distance == best_rival(-distance)
      text: {fr: "Personne : plusieurs camps sont à {distance} ps.", en: "Nobody: more than one side is {distance} in away."}
  army:
    unit: points
    example: {fr: "Général, 180, Personnage\nLancier, 9, 20", en: "General, 180, Character\nSpearman, 9, 20"}
    leader: *leader
