# shellcheck shell=sh
# Sourced by a transcript. Each function runs a debugger on the commands on its input, and leaves out of what it prints
# all that varies from run to run.

scripts=$(warpcc --print-toolkit)/integrations/debuggers
export scripts HOME="$PWD"

without_addresses() { sed -E 's/0x[0-9a-f]{9,}( in )?//g; s/\r//; s/\t/ /g; s/ +$//; /^$/d'; }

# gdb 13 sometimes loses track of a process whose threads are ending, so no command may follow its exit.
in_gdb() {
    cat > commands
    gdb -nx -batch -iex 'set print thread-events off' -iex 'set print frame-arguments none' -x commands "$@" 2>&1 |
        sed -E '/libthread_db|^\[(Switching|Inferior)|[Bb]reakpoint [0-9]+ at/d; s/^Thread [0-9]+ "[^"]*" //; s/^\$[0-9]+ = //' |
        sed -E '/^\[New process|Error in sourced command|No such process/d' | without_addresses
}

in_lldb() {
    cat > commands
    "$LLVM_BIN/lldb" --no-lldbinit --batch -O 'settings set stop-line-count-before 0' \
        -O 'settings set stop-line-count-after 0' -O 'settings set interpreter.stop-command-source-on-error false' \
        --source commands "$@" 2>&1 |
        sed -E '/^(Process|Breakpoint|Current exec|Executing|Stop hook|Watchpoint|old value|new value|Likely| +(watchpoint|#0: addr)|\(lldb\))|stop reason = (breakpoint|step|instruction)/d; s/.*stop reason = //' |
        sed -E 's/fault address: /fault address=/; s/^[ *]*frame (#[0-9]+): .*`([a-z_]+).* at ([^:]*:[0-9]+).*/\1 \2 \3/; /^[ *]*frame #/d' | without_addresses
}
