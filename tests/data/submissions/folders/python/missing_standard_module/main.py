import winreg

print(input())
