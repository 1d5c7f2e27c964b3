order: 20
game: Relay Nine
sources:
  - title: Relay Nine
    note:
      fr: Jeu inventé pour servir d'exemple au guide des auteurs. Ses règles, ses scénarios et ses plans ont été écrits par un modèle de langage.
      en: A game invented as the worked example of the authors' guide. Its rules, scenarios and maps are model-written.
unit: in
table: [36, 24]
rounds: 5

control:
  label: {fr: "Relay Nine : la Présence", en: "Relay Nine: Presence"}
  help:
    fr: Ajoutez les combattants à 3 ps ou moins de l'objectif.
    en: Add the fighters within 3 in of the objective.
  ask:
    presence: {kind: count, default: 1, label: {fr: Présence, en: Presence}}
    shaken: {kind: flag, label: {fr: Secoué, en: Shaken}}
  remarks:
    shaken: {when: shaken, text: {fr: "secoué, il compte pour 0", en: "shaken, so it counts 0"}}
  figures:
    presence: {sum: "if(shaken, 0, presence)"}
  decide:
    - holds: me == last_holder and team(presence) >= best_rival(team(presence))
      text: {fr: "Aucun adversaire ne dépasse {team(presence)} de Présence : {me} garde l'objectif.", en: "No enemy has more than {team(presence)} Presence, so {me} keeps it."}
    - holds: most(team(presence)) and presence > 0
      text: {fr: "{me} tient l'objectif, avec {team(presence)} de Présence contre {best_rival(team(presence))}.", en: "{me} holds it, with {team(presence)} Presence against {best_rival(team(presence))}."}
  summary: {fr: "{me} : Présence {presence}.", en: "{me}: Presence {presence}."}

army:
  unit: {fr: crédits, en: credits}
  size: 100
  example:
    fr: "Sergent, 25, gradé, vétéran\nFusilier, 15, 3\nDrone, 10, machine"
    en: "Sergeant, 25, officer, veteran\nRifleman, 15, 3\nDrone, 10, machine"
  weight:
    fact: presence
    words:
      0: [machine]
      2: [vétéran, veteran]
  leader:
    label: {fr: Chef, en: Leader}
    among: {fr: Gradé, en: Officer}
    fact: leader_lost

tracks:
  ground: {label: {fr: Terrain, en: Ground}}
  mission: {label: Mission}
  vp: {label: {fr: PV, en: VP}, sum: [ground, mission]}

# Scenarios give very different totals, so a tournament ranks on wins first.
ranking:
  - {id: points, label: {fr: Points de tournoi, en: Tournament points}, value: "if(won, 3, if(drew, 1, 0))", bye: 3}
  - {id: opponents, label: {fr: Points des adversaires, en: Opponents' points}, opponents: points}
  - {id: margin, label: {fr: Écart (5 au plus par partie), en: Margin (5 at most a game)}, value: "max(-5, min(5, headline - enemy.headline))"}

# Every scenario lists these after its own.
pieces:
  - {kind: token, count: 6, label: {fr: Secoué, en: Shaken}}

# A scenario takes a fact with "NAME: from_pack".
facts:
  relays: {kind: control, count: 3, per_round: true, label: {fr: Relais, en: Relay}}
  command: {kind: resource, max: 6, label: {fr: Points de commandement, en: Command points}}
  leader_lost: {kind: flag, each: true, label: {fr: Chef hors de combat, en: Leader taken out}}

lookups:
  command_in: {1: 2, 4: 1}

# A scenario takes lines, steps and reminders with "- use: NAME".
score:
  relays:
    track: ground
    each_round: held(relays)
    text: {fr: Par relais tenu à la fin de chaque tour, en: For each relay held at the end of each round}
  leader:
    track: mission
    points: -2
    when: leader_lost
    text: {fr: Perdre son chef, en: Lose your leader}

result:
  most_vp:
    - most: vp
      text: {fr: Le plus grand total de PV l'emporte., en: The most VP wins.}
    - win: not leader_lost
      text: {fr: "À égalité, le seul camp qui a encore son chef l'emporte.", en: "On a tie, the only side that still has its leader wins."}

reminders:
  command:
    text:
      fr: "Début du tour : +{command_in(round)} PC pour chaque escouade."
      en: "Start of the round: +{command_in(round)} CP for each crew."

# A scenario takes a deck with "NAME: from_pack". This one needs the fact "relays" and two sides.
decks:
  orders:
    label: {fr: Ordres, en: Orders}
    each: true
    hand: 2
    cards:
      first_mast:
        label: {fr: Premier mât, en: First Mast}
        score:
          - track: mission
            when: relays[1] == me
            points: 2
            text: {fr: Tenir le relais 1, en: Hold relay 1}
      middle_mast:
        label: {fr: Mât central, en: Middle Mast}
        score:
          - track: mission
            when: relays[2] == me
            points: 2
            text: {fr: Tenir le relais 2, en: Hold relay 2}
      last_mast:
        label: {fr: Dernier mât, en: Last Mast}
        score:
          - track: mission
            when: relays[3] == me
            points: 2
            text: {fr: Tenir le relais 3, en: Hold relay 3}
      both_ends:
        label: {fr: Deux bouts, en: Both Ends}
        score:
          - track: mission
            when: relays[1] == me and relays[3] == me
            points: 4
            text: {fr: Tenir les relais 1 et 3, en: Hold relays 1 and 3}
      strong_signal:
        label: {fr: Signal fort, en: Strong Signal}
        score:
          - track: mission
            when: most(held(relays))
            points: 2
            text: {fr: Tenir le plus de relais, en: Hold the most relays}
      full_network:
        label: {fr: Réseau complet, en: Full Network}
        score:
          - track: mission
            when: held(relays) == size(relays)
            points: 5
            text: {fr: Tenir tous les relais, en: Hold every relay}
      cut_in:
        label: {fr: Prendre l'antenne, en: Cut In}
        score:
          - track: mission
            when: any(relays == me and previous(relays) == enemy)
            points: 3
            text: {fr: Prendre un relais à l'ennemi ce tour-ci, en: Take a relay from the enemy this round}
      stay_tuned:
        label: {fr: Garder l'écoute, en: Stay Tuned}
        score:
          - track: mission
            per: count(relays == me and previous(relays) == me)
            text: {fr: Par relais gardé depuis le tour précédent, en: For each relay kept since last round}
      dead_air:
        label: {fr: Silence radio, en: Dead Air}
        score:
          - track: mission
            when: enemy(held(relays)) == 0 and round > 1
            points: 3
            text: {fr: "Dès le tour 2, ne laisser aucun relais à l'ennemi", en: "From round 2, leave the enemy no relay"}
      deep_patrol:
        label: {fr: Patrouille lointaine, en: Deep Patrol}
        score:
          - track: mission
            points: 3
            text: {fr: Avoir un combattant dans la zone ennemie, en: Have a fighter in the enemy zone}
      lead_on:
        label: {fr: Chef en tête, en: Lead On}
        score:
          - track: mission
            points: 2
            text: {fr: Avoir son chef à 3 ps du relais 2, en: Have your leader within 3 in of relay 2}
      pin_down:
        label: {fr: Clouer le chef, en: Pin Down}
        score:
          - track: mission
            points: 3
            text: {fr: Toucher le chef ennemi ce tour-ci, en: Hit the enemy leader this round}
      clear_out:
        label: {fr: Faire le vide, en: Clear Out}
        facts:
          downed: {kind: count, label: {fr: Hors de combat, en: Taken out}}
        score:
          - track: mission
            per: downed
            points: 2
            max: 4
            text: {fr: Par ennemi mis hors de combat ce tour-ci, en: For each enemy taken out this round}
      covering_fire:
        label: {fr: Tir de barrage, en: Covering Fire}
        facts:
          pinned: {kind: count, label: {fr: Secoués, en: Shaken}}
        score:
          - track: mission
            per: pinned
            max: 3
            text: {fr: Par ennemi secoué, en: For each shaken enemy}
      push_up:
        label: {fr: En avant, en: Push Up}
        facts:
          across: {kind: count, label: {fr: Combattants, en: Fighters}}
        score:
          - track: mission
            per: across
            max: 3
            text: {fr: Par combattant dans la moitié ennemie, en: For each fighter in the enemy half}
      fan_out:
        label: {fr: En éventail, en: Fan Out}
        facts:
          quarters: {kind: count, max: 4, label: {fr: Quarts, en: Quarters}}
        score:
          - track: mission
            per: quarters
            text: {fr: Par quart de table occupé, en: For each table quarter that you occupy}

aids:
  nerve:
    title: {fr: Sang-froid, en: Nerve}
    help: {fr: "Lancez en fin de tour, pour chaque combattant secoué.", en: Roll at the end of the round for each shaken fighter.}
    dice: 1
    results:
      - {roll: 1, text: {fr: Il reste secoué et recule de 3 ps vers sa zone de déploiement., en: It stays shaken and falls back 3 in towards its deployment zone.}}
      - {roll: 2-3, text: {fr: Il reste secoué., en: It stays shaken.}}
      - {roll: 4-6, text: {fr: Il se reprend., en: It recovers.}}

map_parts:
  short_edges:
    - {kind: deployment, side: a, edge: left, depth: 6}
    - {kind: deployment, side: b, edge: right, depth: 6}
