package rules

import "github.com/scenarium-site/scenarium/rules/i18n"

var (
	unknownKey      = i18n.Fault{Code: "unknown_key", FR: "Nom inconnu. Noms possibles\u00a0: {0}.", EN: "Unknown name. It can be: {0}."}
	twiceKey        = i18n.Fault{Code: "repeated_key", FR: "Ce nom est donné deux fois.", EN: "This name is given twice."}
	unknownValue    = i18n.Fault{Code: "unknown_value", FR: "Valeur inconnue. Valeurs possibles\u00a0: {0}.", EN: "Unknown value. It can be: {0}."}
	missingValue    = i18n.Fault{Code: "missing", FR: "Cette valeur est obligatoire.", EN: "This value is required."}
	notNumber       = i18n.Fault{Code: "not_number", FR: "Il faut un nombre.", EN: "This must be a number."}
	notWhole        = i18n.Fault{Code: "not_whole", FR: "Il faut un nombre entier, sans virgule ni point.", EN: "This must be a whole number, with no point or comma."}
	ambiguousNumber = i18n.Fault{Code: "ambiguous_number", FR: "«\u00a0{0}\u00a0» peut être un décimal ou des milliers. Retirez le séparateur, ou ajoutez un zéro à la fin.", EN: "“{0}” could be a decimal or thousands. Remove the separator, or add a zero at the end."}
	tooSmall        = i18n.Fault{Code: "too_small", FR: "Le minimum est {0}.", EN: "The minimum is {0}."}
	tooLarge        = i18n.Fault{Code: "too_large", FR: "Le maximum est {0}.", EN: "The maximum is {0}."}
	notFlag         = i18n.Fault{Code: "not_flag", FR: "Il faut true ou false.", EN: "This must be true or false."}
	notText         = i18n.Fault{Code: "not_text", FR: "Il faut un texte de {0} caractères au plus.", EN: "This must be text of at most {0} characters."}
	notList         = i18n.Fault{Code: "not_list", FR: "Il faut une liste.", EN: "This must be a list."}
	notObject       = i18n.Fault{Code: "not_object", FR: "Il faut un objet, avec les clés\u00a0: {0}.", EN: "This must be an object, with the keys: {0}."}
	tooManyEntries  = i18n.Fault{Code: "too_many_entries", FR: "{0} valeurs, alors qu’il y en a {1} au plus.", EN: "{0} entries, but there are {1} at most."}
	overTotal       = i18n.Fault{Code: "over_total", FR: "{0} en tout, alors qu’il y en a {1} au plus.", EN: "{0} in all, but there are {1} at most."}
	newerVersion    = i18n.Fault{Code: "version", FR: "Ce format n’est connu ici que jusqu’à sa version {0}.", EN: "This format is known here only up to version {0}."}
)
