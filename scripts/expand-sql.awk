# Joins the files of sql/ into the install script and expands their templates.
#
#   @template name first second    Starts a template, which runs to "@end". In its
#                                  body, {first} and {second} stand for the arguments.
#   @name a | b                    Expands one. Indented lines continue the arguments.
#
# A mistake stops it, since the server would accept many of them, in a comment for example.

function fail(message)
{
	print place ": " message > "/dev/stderr"
	failed = 1
	exit 1
}

# Unlike gsub, gives no character a special meaning.
function replace(text, old, new,    at, done)
{
	while ((at = index(text, old)) > 0) {
		done = done substr(text, 1, at - 1) new
		text = substr(text, at + length(old))
	}
	return done text
}

function expand(call,    name, names, values, count, i, text, lines)
{
	name = call
	sub(/ .*/, "", name)
	if (!(name in bodies))
		fail("no template " name)
	count = split(parameters[name], names, " ")
	if (split(substr(call, length(name) + 2), values, / *\| */) != count)
		fail(name " takes " count " arguments: " call)

	text = bodies[name]
	for (i = 1; i <= count; i++)
		text = replace(text, "{" names[i] "}", values[i])
	count = split(text, lines, "\n")
	for (i = 1; i < count; i++)
		emit(lines[i])
}

# COMMENT ON names a function by its arguments, but refuses their defaults.
function without_defaults(comment,    end, signature)
{
	end = index(comment, ") IS '")
	signature = substr(comment, 1, end)
	while (match(signature, / DEFAULT ('[^']*'|-?[0-9.]+|NULL|true|false)(::[][a-z0-9_]+)?[,)]/))
		signature = substr(signature, 1, RSTART - 1) substr(signature, RSTART + RLENGTH - 1)
	if (tolower(signature) ~ /['=]| [-.0-9]| (default|null|true|false)[^a-z0-9_]|\(.*\(/)
		fail("a default must be DEFAULT and a plain constant: " substr(comment, 1, end))
	return signature substr(comment, end + 1)
}

function emit(line)
{
	if (line ~ /^@/)
		return expand(line)
	if (match(line, /[{][A-Za-z_]+[}]/))
		fail("placeholder " substr(line, RSTART, RLENGTH) " outside a template")
	if (line ~ /^COMMENT ON FUNCTION /)
		line = without_defaults(line)
	print line
}

# Checked where it is defined, so that the message names the line with the mistake.
function add_to_template(line,    names, count, i, rest)
{
	count = split(parameters[defining], names, " ")
	rest = replace(line, "'{}'", "")
	for (i = 1; i <= count; i++)
		rest = replace(rest, "{" names[i] "}", "")
	if (rest ~ /[{}]/)
		fail("unknown placeholder in " defining ": " line)
	bodies[defining] = bodies[defining] line "\n"
}

# Handles a line once its continuation lines have been joined to it.
function take(line,    words)
{
	if (line ~ /^@template /) {
		if (defining != "")
			fail(defining " has no @end")
		split(line, words, " ")
		defining = "@" words[2]
		if (defining in bodies)
			fail(defining " is defined twice")
		parameters[defining] = substr(line, length("@template " words[2]) + 2)
	} else if (line == "@end" && defining != "")
		defining = ""
	else if (defining != "")
		add_to_template(line)
	else
		emit(line)
}

held ~ /^@/ && /^\t/ {
	sub(/^\t+/, " ")
	held = held $0
	next
}

{
	if (NR > 1)
		take(held)
	held = $0
	place = FILENAME ":" FNR
}

END {
	if (failed)
		exit 1
	take(held)
	if (defining != "")
		fail(defining " has no @end")
}
