package rules

import "github.com/scenarium-site/scenarium/internal/i18n"

// Refusal says why an input cannot be used. It has a Code, the path of the Fact at fault (such as "diamonds.a"),
// the Values that the message quotes, and the Message in the language that was asked for. *Refusal is an error.
type Refusal = i18n.Refusal

// Fault is a kind of refusal: its Code, and its message in FR and EN with a {0}, {1}… for each value.
// Refuse(lang, path, values...) gives the refusal of one entry.
type Fault = i18n.Fault

var (
	unknownKey      = Fault{Code: "unknown_key", FR: "Nom inconnu. Noms possibles\u00a0: {0}.", EN: "Unknown name. It can be: {0}."}
	twiceKey        = Fault{Code: "repeated_key", FR: "Ce nom est donné deux fois.", EN: "This name is given twice."}
	unknownValue    = Fault{Code: "unknown_value", FR: "Valeur inconnue. Valeurs possibles\u00a0: {0}.", EN: "Unknown value. It can be: {0}."}
	missingValue    = Fault{Code: "missing", FR: "Cette valeur est obligatoire.", EN: "This value is required."}
	notNumber       = Fault{Code: "not_number", FR: "Il faut un nombre.", EN: "This must be a number."}
	notWhole        = Fault{Code: "not_whole", FR: "Il faut un nombre entier, sans virgule ni point.", EN: "This must be a whole number, with no point or comma."}
	ambiguousNumber = Fault{Code: "ambiguous_number", FR: "«\u00a0{0}\u00a0» peut être un décimal ou des milliers. Retirez le séparateur, ou ajoutez un zéro à la fin.", EN: "“{0}” could be a decimal or thousands. Remove the separator, or add a zero at the end."}
	tooSmall        = Fault{Code: "too_small", FR: "Le minimum est {0}.", EN: "The minimum is {0}."}
	tooLarge        = Fault{Code: "too_large", FR: "Le maximum est {0}.", EN: "The maximum is {0}."}
	notFlag         = Fault{Code: "not_flag", FR: "Il faut true ou false.", EN: "This must be true or false."}
	notText         = Fault{Code: "not_text", FR: "Il faut un texte de {0} caractères au plus.", EN: "This must be text of at most {0} characters."}
	notList         = Fault{Code: "not_list", FR: "Il faut une liste.", EN: "This must be a list."}
	notObject       = Fault{Code: "not_object", FR: "Il faut un objet, avec les clés\u00a0: {0}.", EN: "This must be an object, with the keys: {0}."}
	tooManyEntries  = Fault{Code: "too_many_entries", FR: "{0} valeurs, alors qu’il y en a {1} au plus.", EN: "{0} entries, but there are {1} at most."}
	overTotal       = Fault{Code: "over_total", FR: "{0} en tout, alors qu’il y en a {1} au plus.", EN: "{0} in all, but there are {1} at most."}
	newerVersion    = Fault{Code: "version", FR: "Seule la version {0} de ce format est connue ici.", EN: "Only version {0} of this format is known here."}
)
