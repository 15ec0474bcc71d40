// What the reference said to each write: accepted, or refused by which rule.

/** The first that matches names the rule. */
const RULES = [
  ["accepted", /^(apiVersion: |\S+\/\S+ (configured|unchanged))/],
  ["YAML syntax", /^(error: )?error parsing /],
  ["kubectl: no usable kind, version or metadata", /^(error: )?(error validating|unable to decode|resource mapping)/],
  ["decoding: unknown field", /strict decoding error/],
  ["decoding: malformed quantity", /quantities must match|unable to parse (quantity|numeric)/],
  [
    "decoding: wrong type or encoding",
    /cannot be handled as a|cannot (unmarshal|restore|convert)|unrecognized type|base64/,
  ],
  ["quota: exceeded", /exceeded quota/],
  ["quota: must specify", /failed quota/],
  ["LimitRange: minimum", /forbidden: \[?minimum /],
  ["LimitRange: maximum", /forbidden: \[?maximum /],
  ["LimitRange: ratio", /forbidden: \[?\S+ max limit to request ratio/],
  ["Pod Security", /violates PodSecurity/],
  [
    "missing ServiceAccount, PriorityClass or RuntimeClass",
    /forbidden: (error looking up|no PriorityClass|pod rejected)/,
  ],
  ["other admission plugins", /is forbidden: /],
  ["validation: not allowed in a resize", /on resize|of resizing|be resized|cannot be removed|are (im)?mutable/],
  ["validation: immutable field", /immutable|updates (may not|to )|cannot change|may not (be )?change/],
  ["validation: request above limit", /must be less than or equal to \S+ limit of/],
  ["validation: pod-level resources", /aggregate container|pod limits of/],
  ["patch cannot be applied", /merge key|rejected our request|creating patch with/],
  ["validation: required value", /is invalid:\s+[[*]? ?\S+ Required value/],
  ["validation: unsupported value", /is invalid:\s+[[*]? ?\S+ Unsupported value/],
  ["validation: duplicate value", /is invalid:\s+[[*]? ?\S+ Duplicate value/],
  ["validation: forbidden field", /is invalid:\s+[[*]? ?\S+ Forbidden/],
  ["validation: other invalid value", /is invalid/],
  ["no such object, as its creation was refused", /\(NotFound\)/],
  ["other refusals", /^(error|Error)/],
];

/** One name for each write in a share, from its text as printed, since the masks reorder lists. Namespaces and reads do not count. */
export function verdicts(share) {
  const writes = share.filter(({ action }) => action !== "open" && action !== "read");
  return writes.flatMap(({ printed = "" }) => RULES.find(([, pattern]) => pattern.test(printed))?.[0] ?? []);
}
