# What all pictures share.
kit-example = 예제 열기
