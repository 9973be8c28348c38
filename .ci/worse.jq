# Reads the baseline, and names each figure under $name that $now lacks or has 5% worse.
(.[$name] // error("the baseline has no \($name)")) as $baseline
| $baseline | paths(type == "number" or . == true) as $path
| ($baseline | getpath($path)) as $was
| ($now | getpath($path)) as $is
| select(
    if $is == null then true
    elif $was == true then $is != true
    elif $path[-1] | startswith("fps") then $is < $was * 0.95
    # These move with where the linker puts things, so they are judged against a tick of 16 ms.
    elif $path[-1] | IN("stalled_ms", "longest_ms") then $is > $was + ([$was, 16] | max) * 0.05
    # An image's high-water mark depends on whether an interrupt happens to come at its deepest call.
    elif $path[-1] == "stack" and ($name | test("^(size|games)")) then $is > $was * 1.05 + 1024
    # Times are rounded, so one near zero gets a tenth of a millisecond.
    else $is > $was * 1.05 + (if $path[-1] | endswith("_ms") then 0.1 else 0 end)
    end)
| "\($name) \($path | join(" ")) was \($was), and is \($is)"
