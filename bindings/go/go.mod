module statelight

go 1.24
