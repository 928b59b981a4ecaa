// The English of agents' questions. In a group, the first word stands for the others.
import { stemmer } from "stemmer";

export const stemsOf = (words: string): string[] => words.split(/\s+/).map((word) => stemmer(word));

function byWord(groups: string[], fold = stemmer): Map<string, string> {
  return new Map(
    groups.flatMap((group) =>
      group.split(" ").map((word, _, [first = ""]): [string, string] => [fold(word), first]),
    ),
  );
}

/** Several words that mean one. */
export const phrases: [RegExp, string][] = [
  [/\b(?:turn|switch)(?:ed|ing)? (?:(?:\S+ ){0,3}?)on\b/gi, "enable $&"],
  [/\b(?:turn|switch)(?:ed|ing)? (?:(?:\S+ ){0,3}?)off\b/gi, "disable $&"],
  [/\b(?:get rid of|tear down|clean up)\b/gi, "remove"],
  [/\b(?:leave|left) (?:\S+ ){0,3}?out\b/gi, "exclude $&"],
  [/\b(?:log|sign)(?:s|ed|ged|ging|ing)?[ -]?in\b/gi, "login"],
  [/\b(?:log|sign)(?:s|ed|ged|ging|ing)?[ -]?out\b/gi, "logout"],
  [/\bsign(?:s|ed|ing)?[ -]?up\b/gi, "signup"],
  [/\btim(?:e|es|ed|ing)[ -]out\b/gi, "timeout"],
  [/\bopt(?:s|ed)?[ -](in|out)\b/gi, "opt$1"],
  [/\broll(?:ed|ing)? back\b/gi, "rollback"],
  [/\blive(?= (?:site|system|account|keys?|gateway|data\w*|env\w*|mode|server)\b)/gi, "production"],
  [/\bno longer (?:used|needed)\b/gi, "unused"],
  [/\bchecked in\b/gi, "commit"],
  [/\bat least\b/gi, "minimum"],
  [/\b(?:at most|up to)\b/gi, "maximum"],
  [/\b(?:prior to|ahead of|first,? (?:and )?then|followed by)\b/gi, "before"],
  [/\b(?:instead of|rather than|in place of|in favou?r of)\b/gi, "over"],
  [/\bfirst\b(?=.*\b(?:afterwards?|later|second|then)\b)/gi, "before"],
  [/\b(?:overrides?|takes? (?:precedence|priority) over|wins? over)\b/gi, "override over"],
  [/\bfilter(?:ed|ing)? out\b/gi, "exclude"],
  [/\bpull requests?\b/gi, "PR"],
  [/\bend[ -]to[ -]end\b/gi, "e2e"],
  [/\btwo[ -]factor(?: auth\w*)?/gi, "2FA"],
  [
    /\b(?:or not|right (?:away|now)|all right|go(?:ing)? ahead(?: and)?|as well|under way|no problem)\b/gi,
    "",
  ],
  [/\b(?:ignor\w+ (?:letter )?case|case-insensitive(?:ly)?)\b/gi, "case insensitive"],
  [/\b(?:out of (?:date|sync)|no longer match\w*)\b/gi, "outdated"],
  [/\benv(?:ironment)? var(?:iable)?s?\b/gi, "environment variables"],
  [/\bnode\.js\b/gi, "Node"],
  [/\b(?:by hand)\b/gi, "manually"],
  [/\b(?:by (?:itself|themselves)|on (?:its|their) own|auto(?=-))\b/gi, "automatically"],
  [/\b(?:in parallel|at the same time)\b/gi, "concurrently"],
  [/\b(?:one (?:at a time|by one|after (?:the other|another)))\b/gi, "serially"],
  [/\b(?:more than once|multiple times|several times)\b/gi, "repeatedly"],
  [/\b(?:single-use|one-time|only once)\b/gi, "singly"],
  [/\bdrop(?:s|ped)? out\b/gi, "lost"],
  [/\block(?:s|ed)? (?:out|down)\b/gi, "block"],
  [/\bpre-?prod(?:uction)?\b/gi, "staging"],
  [/\bin full\b/gi, "untruncated"],
  [/\b(?:throw|thrown|throwing) (?:\S+ ){0,4}?(?:away|out)\b/gi, "discard $&"],
  [/\b(?:back|take|taken|rip|pull|comment)(?:ed)? (?:\S+ ){0,4}?out\b/gi, "remove $&"],
  [/\b(?:out of scope|off[ -]limits|free of charge|for free)\b/gi, "exempt"],
  [
    /\b(?:hold(?:ing)? (?:off|back)|put(?:ting)? off|sit on|on hold|for later|follow-up)\b/gi,
    "postpone",
  ],
  [
    /\b(?:(?:live|put up|stick) with|as[ -]is|as (?:it is|they are|before)|in place(?! of))\b/gi,
    "unchanged",
  ],
  [/\b(?:stay away from|steer clear of|refrain from|give up|do away with)\b/gi, "avoid"],
  [/\b(?:good|fast|small|secure) enough\b/gi, "unchanged"],
  [/\b(?:go over|go beyond|get around|work around)\b/gi, "exceed"],
  [/\b(?:object to|opposed? to|against (?=\w+ing\b)|too (?=\w+ to\b))/gi, "bad "],
  [/\b(?:someone|somebody) else\b/gi, "others"],
  [/(?<=\d [a-z]+ )(?:a|an|every|each|per) (second|minute|hour|day|week|month|year)\b/gi, "1 $1"],
  [/\bnon-(?=\p{L})/giu, "not "],
  [/\bcannot\b|n['’]t\b/gi, " not"],
];

/** They say nothing of what is asked about. */
export const fillers = new Set(
  stemsOf(
    [
      "a an the i we you me my our your us it its they them their this that these those there here s ca wo",
      "is are am was were be been being do does did done have has had can could may might must shall should will would",
      "to of for in on at by with from into onto as about against through via per between across over under out up down off",
      "and or but so if then than when while once whether also just still now yet already some any each every all one",
      "what which who whom whose where how why long many much kind sort type way thing something someone anyone",
      "ok okay fine right correct good acceptable safe sure object objection mind happy please confirm like want prefer rather",
      "need expect meant mean supposed able use using go goes get make put take give set let choose pick apply follow handle",
      "happen turn switch work approach policy strategy scheme rule option plan new current say says unclear specify",
    ].join(" "),
  ),
);

/** They frame a question. Put in the place of another word, one of them rarely changes what is asked. */
export const generalWords = new Set(
  stemsOf(
    [
      "user people caller client everyone everything app system project code codebase repo service provider tool library",
      "name text message wording copy content data value number count amount type format form level size time period duration limit",
      "file line row entry field item element page screen response result output default behaviour behavior feature support case",
      "write written keep store save hold belong send return show say appear add create make become decide start run hit base",
      "allow permit require provide offer contain include implement build define represent treat target receive come stay leave",
      "exist actual really only own same whole full instead first again available possible necessary worth intend desire standard",
    ].join(" "),
  ),
);

export const synonyms = byWord([
  ...axes.flat(),
  "edit modify change alter update touch",
  "store save persist",
  "directory folder",
  "color colour",
  "overwrite replace",
  "idle inactive inactivity",
  "access permission",
  "see view",
  "verify verification confirm",
  "stale outdated",
  "unknown unrecognised unrecognized unexpected",
  "invalid malformed bad",
  "flaky intermittent intermittently",
  "calculate compute",
  "license licence",
  "document docs documentation",
  "interval often frequency",
  "begin start",
  "helper utility util",
  "database db",
  "authenticate auth authentication",
  "configuration config setting",
  "repository repo",
  "app application",
  "image picture photo",
  "send sent deliver",
  "notify alert told tell",
  "mask redact",
  "run ran execute",
  "launch startup",
  "library package dependency",
  "user customer people",
  "name call",
  "request ask",
  "pagination paging paginate",
  "enough sufficient",
  "expire expiry expiration lifetime ttl",
  "retention retain",
  "translate localize localise",
  "signup register registration",
  "pending outstanding",
  "describe explain",
  "reply respond",
  "provider vendor processor",
  "admin administrator",
  "binary executable",
  "whole entire",
  "system os",
  "integer int",
]);

export const environments = byWord(
  [
    "production prod",
    "staging",
    "development dev",
    "local locally localhost laptop",
    "ios iphone ipad",
    "macos mac osx",
    "postgres postgresql",
    ..."qa uat sandbox preview canary ci android windows linux web mobile desktop tablet".split(
      " ",
    ),
    ..."safari firefox chrome edge aws gcp azure mysql sqlite replica debug".split(" "),
  ],
  (word) => word,
);

export const numberWords = new Map(
  Object.entries({
    ...Object.fromEntries(
      "zero - two three four five six seven eight nine ten eleven twelve"
        .split(" ")
        .map((word, index) => [word, `${index}`]),
    ),
    ...Object.fromEntries(
      "twenty thirty forty fifty sixty seventy eighty ninety hundred"
        .split(" ")
        .map((word, index) => [word, `${20 + 10 * index}`]),
    ),
    fifteen: "15",
    thousand: "1000",
    million: "1000000",
    hourly: "1 hour",
    daily: "1 day",
    weekly: "1 week",
    monthly: "1 month",
    quarterly: "3 month",
    yearly: "1 year",
    annually: "1 year",
    annual: "1 year",
  }),
);

export const units = byWord([
  "ms millisecond",
  "second s sec",
  "minute min m",
  "hour h hr",
  "day d",
  "week",
  "month",
  "year",
  "byte",
  "kb kib kilobyte",
  "mb mib megabyte",
  "gb gib gigabyte",
  "tb tib terabyte",
  "k",
  "px pixel",
  "km kilometer kilometre",
  "mile",
  "meter metre",
  "kg kilogram",
  "lb pound",
  "gram g",
  "cent",
  "usd dollar",
  "eur euro",
  "rem",
  "em",
]);
