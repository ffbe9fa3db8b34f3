# Completion of lampwork for bash, with the bash-completion package.

_lampwork_flags() {
    local device='--backend --device --timeout'
    local source="$device -I --include -D --define"
    local stack="$source -f --filter -p --parameter --recipe --bind --size --reach --as --from --mask --opacity --depth --raw"
    local stream='--report --schedule --trace --csv'
    case $1 in
    '') echo "$stack --memory --version" ;;
    apply) echo "$stack $stream --memory -o --output --in-place --overwrite --recursive --skip-existing --shard --quality --compression --metadata --background --range --duration --fps --codec --format" ;;
    bench) echo "$stack $stream --memory --frames" ;;
    cache) echo --json --clear ;;
    check) echo "$stack --report" ;;
    compare) echo "$stack --memory -o --output --report --tolerance --reference" ;;
    debug) echo "$stack" ;;
    devices | filters) echo --json ;;
    export) echo "$stack --memory --csv -o --output --overwrite" ;;
    flashlight) echo "$device" ;;
    test) echo "$device --memory -o --output --junit --update" ;;
    tune) echo "$stack --memory --forget" ;;
    esac
    echo -h --help
}

# Offers the lines of standard input that start with the current word.
# They are never expanded, since they may come from anybody's kernel file.
_lampwork_offer() {
    local line
    while IFS= read -r line; do
        if [[ -n $line && $line == "$cur"* ]]; then
            # Readline quotes only what it takes for file names.
            [[ $line == *[^[:alnum:]_.:=-]* ]] && compopt -o filenames 2>/dev/null
            COMPREPLY+=("$line")
        fi
    done
}

_lampwork_images() {
    _filedir "@(png|jp?(e)g|tif?(f)|webp|gif|bmp|exr|hdr|avif|hei[cf]|jxl|jp2|svg|npy|p[bgpnaf]m$1)"
}

# The IDs that `lampwork filters` or `lampwork devices` lists.
_lampwork_ids() {
    _lampwork_offer < <("$program" "$1" 2>/dev/null | cut -d ' ' -f 1)
}

_lampwork_filters() {
    _lampwork_ids filters
    # Folders would otherwise crowd out the presets.
    if [[ $cur == *[./~]* ]] || ((${#COMPREPLY[@]} == 0)); then
        _filedir '@(cl|cu)'
    fi
    __ltrim_colon_completions "$cur"
}

# Takes quotes and a tilde off a word, and runs nothing in it.
_lampwork_unquoted() {
    xargs printf %s <<<"${1/#\~\//$HOME/}" 2>/dev/null
}

_lampwork_parameters() {
    local i filter rows allowed
    # A parameter belongs to the filter before it, or else to the first.
    for ((i = 1; i < ${#words[@]} - 1; i++)); do
        [[ $i -gt $cword && -n ${filter-} ]] && break
        case ${words[i]} in
        -f | --filter) filter=${words[i + 1]} ;;
        --filter=*) filter=${words[i]#*=} ;;
        esac
    done
    [[ -n ${filter-} ]] || return
    rows=$("$program" filters -- "$(_lampwork_unquoted "$filter")" 2>/dev/null | sed -n 's/^  -p //p')
    if [[ $cur != *=* ]]; then
        compopt -o nospace 2>/dev/null
        _lampwork_offer < <(awk -F = 'NF { print $1 "=" }' <<<"$rows")
        return
    fi
    allowed=$(name=${cur%%=*} awk -F '  +' 'index($0, ENVIRON["name"] "=") == 1 { print $2 }' <<<"$rows")
    cur=${cur#*=}
    case $allowed in
    toggle) _lampwork_offer <<<$'true\nfalse' ;;
    image) _filedir ;;
    *'|'*) _lampwork_offer <<<"${allowed//|/$'\n'}" ;;
    esac
}

_lampwork() {
    local cur prev words cword split
    _init_completion -s -n : || return
    local commands='apply bench cache check compare debug devices doctor export filters flashlight help test tune'
    local program command=
    program=$(_lampwork_unquoted "${words[0]}")
    [[ $cword -gt 1 && " $commands " == *" ${words[1]} "* ]] && command=${words[1]}

    case $prev in
    -f | --filter) _lampwork_filters ;;
    -p | --parameter) _lampwork_parameters ;;
    --recipe) _filedir '@(lwrecipe|lampwork|json)' ;;
    -I | --include) _filedir -d ;;
    -o | --output | --report | --trace | --csv | --junit) _filedir ;;
    --reference) _lampwork_images ;;
    --backend) _lampwork_offer <<<$'auto\ncuda\nopencl' ;;
    --depth) _lampwork_offer <<<$'8\n16\nfloat' ;;
    --mask) _filedir ;;
    --codec) _lampwork_offer <<<$'h264\nh265\nvp9\nffv1\nprores' ;;
    --metadata) _lampwork_offer <<<$'all\nnone' ;;
    --background) _lampwork_offer <<<$'black\nwhite' ;;
    --schedule) _lampwork_offer <<<$'serial\nqueues\nout-of-order' ;;
    --device)
        _lampwork_ids devices
        __ltrim_colon_completions "$cur"
        ;;
    -D | --define | --bind | --reach | --size | --memory | --timeout | --shard | --quality | --compression | \
        --frames | --tolerance | --as | --from | --opacity | --range | --duration | --fps | --raw | --format) ;;
    *)
        if [[ $cur == -* ]]; then
            _lampwork_offer < <(_lampwork_flags "$command" | tr ' ' '\n')
            return
        fi
        case $command in
        '')
            ((cword == 1)) && _lampwork_offer <<<"${commands// /$'\n'}"
            _lampwork_images '|lampwork'
            ;;
        apply | bench | compare | debug | export | tune) _lampwork_images ;;
        cache) _lampwork_offer <<<clear ;;
        check) _filedir '@(cl|cu)' ;;
        filters) _lampwork_filters ;;
        test) _filedir '@(lwtest|lampwork|lwrecipe)' ;;
        esac
        ;;
    esac
} && complete -F _lampwork lampwork
