terms:
  - name: {fr: marqueur, en: token}
    text:
      fr: Objet qu'un combattant ramasse en finissant un mouvement dessus. Un combattant en porte au plus autant que sa Puissance.
      en: An object that a fighter picks up by ending a move on it. A fighter carries at most as many as its Force.
    rule: {fr: "regles-generiques#marqueurs", en: "regles-generiques#tokens"}
  - name: {fr: contrôle, en: control}
    text:
      fr: Un objectif revient au joueur qui y a strictement plus de PA et strictement plus de Puissance. Chaque blessure retire 5 PA.
      en: An objective belongs to the player with strictly more AP and strictly more Force there. Each wound takes off 5 AP.
    rule: {fr: "regles-generiques#controle-des-objectifs", en: "regles-generiques#controlling-objectives"}
  - name: {fr: points de structure, en: Structure Points}
    text:
      fr: Ce qu'un décor destructible peut encaisser. Il perd un point par blessure subie.
      en: How much damage destructible scenery can take. It loses one point for each wound.
    rule: {fr: "regles-generiques#attaquer-un-decor", en: "regles-generiques#attacking-scenery"}
  - name: {fr: décor de scénario, en: scenario scenery}
    text:
      fr: Décor imposé par le scénario et posé avant les autres. Un Éclaireur ne peut pas user de sa compétence pour se déployer à MOU cm ou moins de lui.
      en: Scenery that the scenario calls for, placed before the rest. A Scout cannot use its ability to deploy within MOV cm of this scenery.
    rule: {fr: "regles-generiques#decors", en: "regles-generiques#scenery"}
  - name: {fr: décor standard, en: standard scenery}
    text:
      fr: Décor que les joueurs posent à tour de rôle, après ceux du scénario. Une table en reçoit environ 4.
      en: Scenery that the players take turns to place, after the scenario's own. A table has about 4 pieces.
    rule: {fr: "regles-generiques#decors", en: "regles-generiques#scenery"}
  - name: {fr: Puissance, en: Force}
    text:
      fr: Valeur d'un combattant, définie par les règles de MonCon'F, à ne pas confondre avec sa FOR. Elle limite les marqueurs qu'il porte et compte pour le contrôle.
      en: A fighter's value as defined by the MonCon'F rules, not to be confused with its STR. It limits the tokens that the fighter carries and counts for control.
  - name: {fr: PA, en: AP}
    text:
      fr: Points d'armée. Le coût d'un combattant, avec ses artefacts, traitements, solos et autres ajouts.
      en: Army points. A fighter's cost, with its artifacts, treatments, solos and other additions.
  - name: {fr: Conscience, en: Consciousness}
    ability: true
  - name: {fr: Éclaireur, en: Scout}
    ability: true
  - name: {fr: Instinct de survie/X, en: Survival instinct/X}
    ability: true
  - name: {fr: Vol, en: Flight}
    ability: true
