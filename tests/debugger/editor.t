What VS Code does with the launch file of `warpcc init`: it runs the task, and gives the configuration to lldb-dap.

  $ warpcc init make 'mon prøjet' > /dev/null; cd 'mon prøjet'
  $ jq -r '.tasks[] | select(.label == "build for debugging").command' .vscode/tasks.json | quietly sh
  $ python3 "$TESTDIR/launch_in_editor.py" saxpy.cu 10 'threadIdx.x == 3' i 'threadIdx.x' '`cuda threads'
  3
  3
  block (0,0,0)
    (0,0,0)-(2,0,0)      exited
  * (3,0,0)              running, saxpy.cu:10
    (4,0,0)-(255,0,0)    not started

The configuration for gdb has the same program, and loads the script.

  $ gdb_part='.configurations[] | select(.MIMode == "gdb")'; . "$TESTDIR/debuggers.sh"
  $ { jq -r "$gdb_part.setupCommands[1].text" .vscode/launch.json; printf 'break saxpy_kernel\nrun\ncuda threads\n'; } |
  >     in_gdb "$(jq -r "$gdb_part.program" .vscode/launch.json | sed 's/${workspaceFolder}/./')" | tail -n 2
  * (0,0,0)              running, saxpy.cu:8
    (1,0,0)-(255,0,0)    not started
