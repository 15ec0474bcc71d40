# What all pictures share.
kit-example = 예제 열기
kit-ran = 버튼이 실행한 명령
kit-running = 실행 중
