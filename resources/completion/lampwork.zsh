#compdef lampwork

_lampwork_images() {
  _files -g "*.(#i)(png|jp(e|)g|tif(f|)|webp|gif|bmp|exr|hdr|avif|hei[cf]|jxl|jp2|svg|npy|p[bgpnaf]m$more_suffixes)(-.)"
}

# What `lampwork filters` or `lampwork devices` lists: the first column, described by the last.
_lampwork_listed() {
  local row
  local -a rows described
  rows=(${(f)"$($program $1 2>/dev/null)"})
  for row in $rows; do
    described+=("${${row%% *}//:/\\:}:${row##*  }")
  done
  _describe -t $1 $1 described
}

_lampwork_filters() {
  # Folders would otherwise crowd out the presets.
  [[ $PREFIX != *[./~]* ]] && _lampwork_listed filters && return
  _files -g '*.(cl|cu)(-.)'
}

_lampwork_parameters() {
  local i filter row allowed
  local -a rows described expl
  # A parameter belongs to the filter before it, or else to the first.
  for ((i = 2; i <= $#words; i++)); do
    [[ $i -gt $CURRENT && -n $filter ]] && break
    case $words[i] in
    -f | --filter) filter=$words[i+1] ;;
    --filter=*) filter=${words[i]#*=} ;;
    -f?*) filter=${words[i]#-f} ;;
    esac
  done
  [[ -n $filter ]] || { _message 'a parameter, once -f names a filter'; return 1 }
  rows=(${${(M)${(f)"$($program filters -- ${(Q)filter/#\~\//$HOME/} 2>/dev/null)"}:#  -p *}#  -p })
  if [[ $PREFIX != *=* ]]; then
    for row in $rows; do
      described+=("${row%%=*}:${row##*  }")
    done
    _describe -t parameters parameter described -S =
    return
  fi
  row=${rows[(r)${(b)PREFIX%%=*}=*]}
  allowed=${${${row#*  }## #}%%  *}
  compset -P 1 '*='
  case $allowed in
  toggle) _wanted values expl value compadd true false ;;
  image) _files ;;
  *\|*) _wanted values expl choice compadd -- ${(s:|:)allowed} ;;
  *) _message -r "${allowed//\%/%%}" ;;
  esac
}

_lampwork_first_word() {
  _alternative 'commands:command: _describe command commands' 'files:image or project:_lampwork_images'
}

_lampwork() {
  local program=${(Q)words[1]/#\~\//$HOME/} command more_suffixes
  local -a commands device source stack memory output report csv stream json arguments
  commands=(
    'apply:filter files'
    'bench:time filters on the device'
    'cache:show or clear the compiled kernels'
    'check:compile kernels only'
    'compare:measure the difference between two devices, or from a reference'
    'debug:find stray accesses, races and divergent barriers'
    'devices:list the devices'
    'doctor:say which GPUs work, and what mends the others'
    'export:write the stack as a CMake project'
    'filters:list the filters, or describe some'
    'flashlight:show the classic flashlight alone'
    'help:print a summary'
    'test:run test cases on every backend'
    'tune:find and remember the quickest constants'
  )
  device=(
    '--backend=[choose the backend]:backend:(auto cuda opencl)'
    '*--device=[choose the device]:device:{_lampwork_listed devices}'
    '--timeout=[give up on an image after this long]:seconds: '
  )
  source=(
    $device
    '*'{-I+,--include=}'[look for included files here]:folder:_files -/'
    '*'{-D+,--define=}'[define a macro]:NAME=VALUE: '
    '*--bind=[say what an argument of a native kernel is]:ARGUMENT=ROLE: '
  )
  stack=(
    $source
    '*'{-f+,--filter=}'[add a filter]:filter:_lampwork_filters'
    '*'{-p+,--parameter=}'[set a parameter of the filter before it]:parameter:_lampwork_parameters'
    '--recipe=[take the stack from a file]:recipe:_files -g "*.(lwrecipe|lampwork|json)(-.)"'
    '*--reach=[say how far the filter before it reads]:pixels: '
    '*--as=[name the result of the filter before it]:name: '
    '*--from=[give the filter before it an earlier result as its input]:@NAME:(@input)'
    '*--mask=[limit the filter before it by an earlier result or a file]:mask:_files'
    '*--opacity=[mix the filter before it with its input]:0 to 1: '
    '--depth=[choose the depth of the result]:depth:(8 16 float)'
    '--size=[use a blank image in place of an input]:WxH: '
    '--raw=[give the size and layout of inputs without a header]:WxH\:LAYOUT, such as 1920x1080\:nv12: '
  )
  memory=('--memory=[use at most this much device memory]:size, such as 256M: ')
  output=('(-o --output)'{-o+,--output=}'[write the result here]:output:_files')
  report=('--report=[write the device, compiles and timings]:JSON file:_files')
  csv=('*--csv=[write the rows that the filter before it lists]:CSV file:_files')
  stream=(
    $report $csv
    '--schedule=[choose how transfers overlap kernels]:schedule:(serial queues out-of-order)'
    '--trace=[write a timeline for Perfetto]:JSON file:_files'
  )
  json=('--json[print JSON]')

  if ((CURRENT > 2 && ${commands[(I)${(b)words[2]}:*]})); then
    command=$words[2]
    shift words
    ((CURRENT--))
  fi
  local image='1:image:_lampwork_images'
  case $command in
  '')
    more_suffixes='|lampwork'
    arguments=($stack $memory '(- *)--version[print the version]')
    if ((CURRENT == 2)); then
      arguments+=('1: :_lampwork_first_word')
    else
      arguments+=('*:image or project:_lampwork_images')
    fi
    ;;
  apply)
    arguments=(
      $stack $stream $memory $output '*:input:_lampwork_images'
      '--in-place[let an output replace its input]'
      '--overwrite[replace files in a folder that is read]'
      '--recursive[read subfolders too]'
      '--skip-existing[leave out inputs that are done]'
      '--shard=[take the Kth of every N files]:K/N: '
      '--range=[filter only these frames]:A-B: '
      '--duration=[make a clip of a still]:seconds: '
      '--fps=[set the frames a second]:rate: '
      '--codec=[choose the codec of a video]:codec:(h264 h265 vp9 ffv1 prores)'
      '--format=[choose the format of standard output, or the layout of raw frames]:name: '
      '--quality=[set the quality of JPEG, WebP and video]:1 to 100: '
      '--compression=[set the compression of PNG and TIFF]:0 to 9: '
      '--metadata=[keep all metadata, or none]:metadata:(all none)'
      '--background=[show this through where a format has no alpha]:colour:(black white)'
    )
    ;;
  bench) arguments=($stack $stream $memory $image '--frames=[stream the image this many times]:count: ') ;;
  cache) arguments=($json '--clear[remove the compiled kernels]' '1:action:(clear)') ;;
  check) arguments=($stack $report '*:kernel:_files -g "*.(cl|cu)(-.)"') ;;
  compare)
    arguments=(
      $stack $memory $output $report $image
      '--tolerance=[allow this difference]:code values: '
      '--reference=[compare with this picture]:image:_lampwork_images'
    )
    ;;
  debug) arguments=($stack $image) ;;
  devices) arguments=($json) ;;
  export) arguments=($stack $memory $csv $output $image '--overwrite[replace files in the folder]') ;;
  filters) arguments=($json '*:filter:_lampwork_filters') ;;
  flashlight) arguments=($device) ;;
  test)
    arguments=(
      $device $memory '*:case, project or folder:_files -g "*.(lwtest|lampwork|lwrecipe)(-.)"'
      '(-o --output)'{-o+,--output=}'[keep the results of failed cases here]:folder:_files -/'
      '--junit=[write the results as JUnit XML]:XML file:_files'
      '--update[accept the results of cases that differ]'
    )
    ;;
  tune) arguments=($stack $memory $image '--forget[forget the tunings]') ;;
  esac
  _arguments -S $arguments '(- *)'{-h,--help}'[print a summary]'
}

_lampwork "$@"
