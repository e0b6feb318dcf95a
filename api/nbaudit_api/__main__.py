from nbaudit_api.cli import main

main(prog_name="nbaudit")
