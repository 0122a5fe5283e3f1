# Joins the files of sql/ into the install script and expands their templates.
#
#   @template name first second    Starts a template, which runs to "@end". In its
#                                  body, {first} and {second} stand for the arguments.
#   @name a | b                    Expands one. Indented lines continue the arguments.

function fail(message)
{
	print FILENAME ":" FNR ": " message > "/dev/stderr"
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

function emit(line)
{
	if (line ~ /^@/)
		return expand(line)
	# COMMENT ON names a function by its arguments, but refuses their defaults.
	if (line ~ /^COMMENT ON /)
		gsub(/ DEFAULT [^,)]*/, "", line)
	print line
}

# Handles a line once its continuation lines have been joined to it.
function take(line,    words)
{
	if (line ~ /^@template /) {
		split(line, words, " ")
		defining = "@" words[2]
		parameters[defining] = substr(line, length("@template " words[2]) + 2)
	} else if (line == "@end")
		defining = ""
	else if (defining != "")
		bodies[defining] = bodies[defining] line "\n"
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
}

END {
	if (!failed)
		take(held)
}
